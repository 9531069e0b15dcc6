// Package paramsdef reads parameter definitions into a [catalog.Catalog].
//
// It reads four formats, which any number of sources may mix:
//
//   - params.def, the C macro calls of GCC 3 to 9;
//   - .opt files, the option records of GCC 10 and later;
//   - what a compiler prints for --help=params, with or without -Q;
//   - the JSON that [catalog.Catalog.WriteJSON] writes.
//
// Make each [Source] with [ReadFile] or [RunCompiler], or from text in memory,
// and pass them to [Parse]. Input that is not understood is an error with a
// position, and is never skipped.
package paramsdef

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/suggest"
	"github.com/paramcat/paramcat/internal/textfile"
)

// MaxParams is the greatest number of parameters in a catalog.
const MaxParams = 50_000

// A Source is the content of one file. A Name that ends in .opt or .json gives
// the format. Other text is a params.def, unless it starts as a compiler's
// listing does. It may have a byte-order mark, and any kind of line end.
type Source struct {
	Name, Text string
}

// ReadFile reads a source of up to 16 MiB.
func ReadFile(path string) (Source, error) {
	text, err := textfile.Read(path, textfile.SourceLimit)
	return Source{path, text}, err
}

// Options adjusts [Parse].
type Options struct {
	// Defines holds macros for the preprocessor, as -DNAME=value gives them.
	Defines map[string]string
}

// Parse makes one valid catalog from the sources, keeping their order. It
// returns every problem that it finds, and a nil catalog if any is an error.
func Parse(options Options, sources ...Source) (*catalog.Catalog, diag.Diagnostics) {
	var (
		problems diag.Diagnostics
		parts    = make([][]catalog.Param, len(sources))
		opts     = newOptReader(options, &problems)
		listings = newListingReader(&problems)
		deferred []func() // sources of one format complete each other
	)
	for i, s := range sources {
		source := &diag.Source{Name: s.Name, Text: textfile.Clean(s.Text)}
		switch extension := strings.ToLower(filepath.Ext(s.Name)); {
		case strings.Contains(source.Text, "\x00"):
			problems.Add(diag.Errorf(source.Line(0, 0), "the file is binary, or UTF-16 with no byte-order mark").
				WithHint("save it as UTF-8; if it is a compiler, write compiler:%s", s.Name))
		case isListing(source.Text):
			names := listings.read(source)
			deferred = append(deferred, func() { parts[i] = listings.params(names) })
		case extension == ".opt":
			records := opts.read(source)
			deferred = append(deferred, func() { parts[i] = opts.params(records) })
		case extension == ".json":
			if c, err := catalog.ParseJSON(source.Name, source.Text); err != nil {
				problems.Add(err)
			} else {
				parts[i] = c.Params
			}
		default:
			parts[i] = readDef(source, options, &problems)
		}
	}
	for _, finish := range deferred {
		finish()
	}

	c := &catalog.Catalog{Params: slices.Concat(parts...)}
	if len(c.Params) > MaxParams {
		return nil, diag.Diagnostics{diag.Errorf(c.Params[MaxParams].Pos, "more parameters than the limit of %d", MaxParams)}
	}
	if len(c.Params) == 0 && len(problems) == 0 && len(sources) > 0 {
		problems.Add(diag.Errorf(diag.In(sources[0].Name), "no parameters are defined").
			WithHint(`define one, as in DEFPARAM(PARAM_MAX_DEPTH, "max-depth", "How deep to search.", 8, 1, 64)`))
	}
	problems = append(problems, c.Validate()...).Sorted()
	if problems.Err() != nil {
		return nil, problems
	}
	return c, problems
}

// suggesting adds the nearest candidate to d as its hint, if one is near.
func suggesting(d diag.Diagnostic, word string, candidates []string) diag.Diagnostic {
	if nearest := suggest.Nearest(word, candidates); nearest != "" {
		return d.WithHint("did you mean %s?", nearest)
	}
	return d
}
