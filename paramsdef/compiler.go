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

// CompilerTimeout is how long [RunCompiler] waits for a compiler.
const CompilerTimeout = 10 * time.Second

// RunCompiler asks an installed GCC for its parameters, and returns its two
// listings as sources. Flags such as -O3 select the defaults. The compiler runs
// without a shell, in the C locale.
func RunCompiler(ctx context.Context, compiler string, flags ...string) ([]Source, error) {
	ctx, cancel := context.WithTimeout(ctx, CompilerTimeout)
	defer cancel()
	name := "compiler:" + compiler
	var sources []Source
	for _, query := range [][]string{{"--help=params"}, {"-Q", "--help=params"}} {
		text, err := output(ctx, compiler, slices.Concat(flags, query))
		if err == nil && !isListing(text) {
			err = errors.New("it printed no list of parameters")
		}
		if err != nil {
			return nil, diag.Errorf(diag.In(name), "cannot read the compiler's parameters: %v", err).
				WithHint("name a GCC for which --help=params works")
		}
		sources = append(sources, Source{name, text})
	}
	return sources, nil
}

func output(ctx context.Context, program string, args []string) (string, error) {
	var stdout, stderr cappedBuffer
	cmd := exec.CommandContext(ctx, program, args...)
	// A wide screen keeps GCC from wrapping, which would lose double spaces.
	cmd.Env = append(os.Environ(), "LC_ALL=C", "LANGUAGE=", "COLUMNS=10000")
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.WaitDelay = time.Second // the driver's children may outlive it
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
	if b.overflowed = b.text.Len()+len(data) > textfile.SourceLimit.Bytes(); b.overflowed {
		return 0, errTooMuchOutput
	}
	return b.text.Write(data)
}
