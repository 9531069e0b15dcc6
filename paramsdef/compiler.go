package paramsdef

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

// CompilerTimeout is how long [Compiler.Run] waits for a compiler.
const CompilerTimeout = 10 * time.Second

// A Compiler is an installed GCC.
type Compiler struct {
	Path    string
	Flags   []string // such as -O3, which select the defaults
	Classes []Class  // empty means [Params]
}

// Run returns the compiler's listings as sources. It runs the compiler without
// a shell, in the C locale.
func (c Compiler) Run(ctx context.Context) ([]Source, error) {
	ctx, cancel := context.WithTimeout(ctx, CompilerTimeout)
	defer cancel()
	name := "compiler:" + c.Path
	var sources []Source
	for _, q := range c.queries() {
		text, err := output(ctx, c.Path, slices.Concat(c.Flags, q.args))
		if err == nil && !q.isAnswer(text) {
			err = errors.New("it printed no list of options")
		}
		switch {
		case err == nil:
			sources = append(sources, Source{name, text})
		case !q.optional || ctx.Err() != nil:
			return nil, diag.Errorf(diag.In(name), "cannot read the compiler's options: %v", err).
				WithHint("name a GCC for which %s works", strings.Join(q.args, " "))
		}
	}
	return sources, nil
}

type query struct {
	args     []string
	isAnswer func(text string) bool
	optional bool // the query may fail, as on GCC 8 and earlier
}

func (c Compiler) queries() []query {
	var queries []query
	list := func(class string, optional bool) {
		queries = append(queries,
			query{[]string{"--help=" + class}, isListing, optional},
			query{[]string{"-Q", "--help=" + class}, isListing, optional})
	}
	options := Options{Classes: c.Classes}
	completion := "--completion=--param="
	if options.wants(Optimizers) {
		list("optimizers", false)
		completion = "--completion=-"
	}
	if options.wants(Params) {
		list("params", false)
		list("joined", true) // for the parameters that lack the property Param
	}
	return append(queries, query{[]string{completion}, isCompletion, true})
}

func output(ctx context.Context, program string, args []string) (string, error) {
	var stdout, stderr cappedBuffer
	cmd := exec.CommandContext(ctx, program, args...)
	// A wide screen keeps GCC from wrapping, which would lose double spaces.
	cmd.Env = append(os.Environ(), "LC_ALL=C", "LANGUAGE=", "COLUMNS=10000")
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second // the compiler driver's children may keep the pipes open
	switch err := cmd.Run(); {
	case stdout.overflowed || stderr.overflowed:
		return "", errTooMuchOutput
	case ctx.Err() != nil:
		return "", errors.New("it did not finish within the time limit")
	case err != nil && stderr.text.Len() > 0:
		line, _, _ := strings.Cut(stderr.text.String(), "\n")
		return "", errors.New(line)
	default:
		return stdout.text.String(), err
	}
}

var errTooMuchOutput = errors.New("it printed more than the limit for a source")

type cappedBuffer struct {
	text       bytes.Buffer
	overflowed bool
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if b.text.Len()+len(data) > textfile.SourceLimit.Bytes() {
		b.overflowed = true
		return 0, errTooMuchOutput
	}
	return b.text.Write(data)
}
