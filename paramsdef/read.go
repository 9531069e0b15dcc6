// Package paramsdef reads definitions of options into a [catalog.Catalog].
//
// It reads four formats, which any number of sources may mix:
//
//   - params.def, the C macro calls of GCC 3 to 9;
//   - .opt files, the option records of GCC 10 and later;
//   - what a compiler prints for --help=CLASS, with or without -Q;
//   - the JSON that [catalog.Catalog.WriteJSON] writes.
//
// Make each [Source] with [ReadFile] or [Compiler.Run], or from text in memory,
// and pass them to [Parse]. Input that is not understood is an error with a
// position, and is never skipped.
package paramsdef

import (
	"path/filepath"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

// MaxParams is the greatest number of definitions in a catalog: options,
// commands, groups, sections, messages, and the settings of presets and shortcuts.
const MaxParams = 10_000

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
	// Classes says what to read from .opt files and listings. Empty means [Params].
	Classes []Class
}

// Parse makes one valid catalog from the sources, keeping their order. It
// returns every problem that it finds, and a nil catalog if any is an error.
func Parse(options Options, sources ...Source) (*catalog.Catalog, diag.Diagnostics) {
	var problems diag.Diagnostics
	c := new(catalog.Catalog)
	var names mentions
	for _, part := range readParts(options, sources, &names, &problems) {
		problems.Add(join(c, part))
	}
	names.resolve(c, &problems)
	switch {
	case size(c) > MaxParams:
		return nil, diag.Diagnostics{diag.Errorf(diag.In(sources[len(sources)-1].Name), "more definitions than the limit of %d", MaxParams)}
	case size(c) == 0 && c.Program == nil && len(problems) == 0 && len(sources) > 0:
		problems.Add(nothingDefined(sources[0].Name))
	}
	problems = append(problems, c.Validate()...).Sorted()
	if problems.Err() != nil {
		return nil, problems
	}
	return c, problems
}

func readParts(options Options, sources []Source, names *mentions, problems *diag.Diagnostics) []*catalog.Catalog {
	opts := newOptReader(options, problems)
	listings := newListingReader(options, problems)
	var parts []*catalog.Catalog
	// An .opt file or a listing may depend on others of its format, so these are finished last.
	unfinished := make(map[*diag.Source]*catalog.Catalog)
	for _, s := range sources {
		source := &diag.Source{Name: s.Name, Text: textfile.Clean(s.Text)}
		part := new(catalog.Catalog)
		conflict := strings.Index("\n"+source.Text, "\n<<<<<<< ")
		switch extension := strings.ToLower(filepath.Ext(s.Name)); {
		case strings.Contains(source.Text, "\x00"):
			problems.Add(diag.Errorf(source.Line(0, 0), "the file is binary, or UTF-16 with no byte-order mark").
				WithHint("save it as UTF-8; if it is a compiler, write compiler:%s", s.Name))
		case conflict >= 0:
			problems.Add(diag.Errorf(source.At(conflict), "a merge conflict is not resolved"))
		case isListing(source.Text):
			listings.read(source)
			unfinished[source] = part
		case extension == ".opt":
			opts.read(source)
			unfinished[source] = part
		case isCompletion(source.Text) && len(listings.listed) > 0:
			listings.readCompletions(source)
		case extension == ".json":
			part = readJSON(source, problems)
		default:
			part = readDef(source, options, names, problems)
		}
		if part != nil {
			parts = append(parts, part)
		}
	}
	opts.finish(unfinished)
	listings.finish(unfinished)
	for _, part := range unfinished {
		part.Groups = groupsOf(part.Params)
		part.GCC = part.Params != nil || part.Others != nil
	}
	return parts
}

func readJSON(source *diag.Source, problems *diag.Diagnostics) *catalog.Catalog {
	c, err := catalog.ParseJSON(source.Name, source.Text)
	if err != nil {
		problems.Add(err)
		return nil
	}
	return c
}

func join(c, part *catalog.Catalog) error {
	c.Params = append(c.Params, part.Params...)
	c.Presets = append(c.Presets, part.Presets...)
	c.Messages = append(c.Messages, part.Messages...)
	c.Syntax = append(c.Syntax, part.Syntax...)
	c.Commands = append(c.Commands, part.Commands...)
	c.Operands = append(c.Operands, part.Operands...)
	c.Sections = append(c.Sections, part.Sections...)
	c.Constraints = append(c.Constraints, part.Constraints...)
	c.Shortcuts = append(c.Shortcuts, part.Shortcuts...)
	c.Retirements = append(c.Retirements, part.Retirements...)
	c.Tunings = append(c.Tunings, part.Tunings...)
	c.Others = append(c.Others, part.Others...)
	c.GCC = c.GCC || part.GCC
	c.Groups = joinGroups(c.Groups, part.Groups)
	return joinSingles(c, part)
}

// joinGroups lets a group be taken up again under the same heading, and by a command under another.
func joinGroups(groups, more []catalog.Group) []catalog.Group {
	type key struct {
		command catalog.Path
		name    string
	}
	headings := make(map[key]string)
	for _, g := range groups {
		headings[key{g.Command, g.Name}] = g.Heading
	}
	for _, g := range more {
		if heading, isDefined := headings[key{"", g.Name}]; !isDefined || heading == g.Heading {
			g.Command = ""
		}
		if heading, isDefined := headings[key{g.Command, g.Name}]; !isDefined || heading != g.Heading {
			headings[key{g.Command, g.Name}] = g.Heading
			groups = append(groups, g)
		}
	}
	return groups
}

func size(c *catalog.Catalog) int {
	count := len(c.Params) + len(c.Groups) + len(c.Messages) + len(c.Commands) + len(c.Sections) + len(c.Syntax) + len(c.Retirements) + len(c.Tunings)
	for _, p := range c.Presets {
		count += len(p.Sets)
	}
	for _, constraint := range c.Constraints {
		count += len(constraint.Options)
	}
	for _, s := range c.Shortcuts {
		count += len(s.Sets)
	}
	return count
}

func nothingDefined(file string) error {
	d := diag.Errorf(diag.In(file), "no parameters are defined")
	if extension := filepath.Ext(file); extension == ".opt" || extension == ".txt" {
		return d.WithHint(`to read other options, choose their class, as in --class optimizers or classes = ["optimizers"]`)
	}
	return d.WithHint(`define one, as in DEFPARAM (PARAM_MAX_DEPTH, "max-depth", "How deep to search.", 8, 1, 64)`)
}
