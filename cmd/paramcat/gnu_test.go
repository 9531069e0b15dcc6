package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/helptext"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

func helpOf(t *testing.T, program, language string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, program), "--help")
	cmd.Args[0] = filepath.Base(program)
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "LANGUAGE="+language)
	help, _ := cmd.Output() // false exits with 1
	return string(help)
}

// convert makes a project in dir from a program's help, with Go and C.
func convert(t *testing.T, dir, help string, catalogs ...string) *gen.Model {
	t.Helper()
	testenv.Write(t, dir, "params.def", helptext.Define(help).Text)
	config := testenv.Write(t, dir, "paramcat.toml", "sources = [\"params.def\"]\n[go]\ndir = \"params\"\n[c]\ndir = \"c\"\n")
	p, err := project.Open(t.Context(), project.Inputs{Config: config})
	testenv.Must(t, err)
	_, err = p.Import(catalogs, "")
	testenv.Must(t, err)
	changes, err := p.Generate()
	testenv.Must(t, err, commit.Apply(t.Context(), changes))
	m, err := p.Model()
	testenv.Must(t, err)
	return m
}

// These read help more plainly than the product does, so that they can judge it.
var (
	termColumn = regexp.MustCompile(`(?m)^ {1,8}(-\S.*?)(?:  |$)`)
	listedFlag = regexp.MustCompile(`(?:^|, )(--?\w[\w-]*)`)
	installed  = regexp.MustCompile(`(?m)^(?:/usr)?/bin/.+$`)
)

func TestEveryProgramOfCoreutilsAndGrepConverts(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	var listed, accepted int
	var sources []string
	for _, program := range installed.FindAllString(testenv.Run(t, root, "dpkg", "--listfiles", "coreutils", "grep"), -1) {
		help := helpOf(t, program, "en")
		dir := filepath.Join(root, "p-"+strings.ReplaceAll(filepath.Base(program), "[", "bracket"))
		m := convert(t, dir, help)
		sources = append(sources, filepath.Join(dir, "c", "params.c"))
		for _, column := range termColumn.FindAllStringSubmatch(help, -1) {
			for _, term := range listedFlag.FindAllStringSubmatch(column[1], -1) {
				listed++
				if m.Table.Knows(term[1]) {
					accepted++
				}
			}
		}
	}
	t.Logf("%d programs; %d of %d spellings are accepted", len(sources), accepted, listed)
	if listed < 1000 || accepted*100 < listed*98 {
		t.Errorf("only %d of %d spellings are accepted", accepted, listed)
	}
	testenv.Write(t, root, "go.mod", "module example\n\ngo 1.21\n")
	testenv.Run(t, root, "go", "build", "-trimpath", "-gcflags=-N -l -dwarf=false", "./.../params")
	testenv.Run(t, root, "gcc", append([]string{"-Wall", "-Wextra", "-Werror", "-fsyntax-only"}, sources...)...)
}

// apropos and whatis find a page only if lexgrog knows its first heading.
func TestManDBReadsThePageOfEveryShippedLanguage(t *testing.T) {
	t.Parallel()
	shipped, _ := filepath.Glob(filepath.Join(testenv.Root(), "locales", "*", "paramcat.po")) // the pattern is good
	dir := t.TempDir()
	testenv.Write(t, dir, "params.def", `DEFPROGRAM ("brew", "", "Make tea.")`)
	testenv.Write(t, dir, "paramcat.toml", "sources = [\"params.def\"]\n[man]\ndir = \"man\"\n")
	var languages, pages []string
	for _, path := range shipped {
		language := filepath.Base(filepath.Dir(path))
		languages = append(languages, language)
		pages = append(pages, filepath.Join("man", language, "man1", "brew.1"))
	}
	paramcat(t, dir, "update", "--add", strings.Join(languages, ","))
	paramcat(t, dir, "generate")
	if out := testenv.Run(t, dir, "lexgrog", pages...); strings.Count(out, "brew - Make tea") != len(pages) {
		t.Error(out)
	}
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

var rowEnd = regexp.MustCompile(`\n {1,8}-|\n\n`)

// rowOf returns, with no white space, what some help has from a spelling up to the next
// row or blank line. A translator may have given that spelling to several rows.
func rowOf(help, spelling string) (text string) {
	start := regexp.MustCompile(`(?m)^ {1,8}(-[^\s,]+(\s\S+)?[,，]?\s{0,3}){0,2}` + regexp.QuoteMeta(spelling) + `([^\w-]|$)`)
	for _, match := range start.FindAllStringIndex(help, -1) {
		rest := help[match[1]-1:] + "\n\n"
		text += squeezed(rest[:rowEnd.FindStringIndex(rest)[0]])
	}
	return text
}

var movedPrograms = flag.String("programs", "sort:coreutils ls:coreutils cp:coreutils grep:grep", "the programs whose translations to carry over, each with its domain")

func TestTranslationsOfRealProgramsAreCarriedOver(t *testing.T) {
	for pair := range strings.FieldsSeq(*movedPrograms) {
		program, domain, _ := strings.Cut(pair, ":")
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			catalogs, _ := filepath.Glob("/usr/share/locale/*/LC_MESSAGES/" + domain + ".mo") // the pattern is good
			english := helpOf(t, program, "en")
			if catalogs == nil || helpOf(t, program, "de") == english {
				testenv.Missing(t, "the translations of "+domain)
			}
			shown, carried := countCarried(t, program, english, convert(t, t.TempDir(), english, catalogs...))
			t.Logf("%d of %d texts in %d catalogs", carried, shown, len(catalogs))
			if carried*100 < shown*90 {
				t.Errorf("only %d of %d texts are carried over", carried, shown)
			}
		})
	}
}

// countCarried also requires that no translation is one that the real program shows for another option.
func countCarried(t *testing.T, program, english string, m *gen.Model) (shown, carried int) {
	t.Helper()
	for _, l := range m.Table.Locales[1:] {
		help := helpOf(t, program, l.Name)
		reader := m.Reader(parser.ParseLanguage(l.Name))
		for _, o := range m.Options {
			inItsRow := lists.Filter(o.Spellings, func(s catalog.Spelling) bool { return s.Form != catalog.DigitsForm }) // -NUM has a row of its own
			spelling := inItsRow[len(inItsRow)-1].Dashed()
			theirs := rowOf(help, spelling)
			ours := reader.Row(o.ID).Help.Chars
			switch {
			case theirs == rowOf(english, spelling):
				continue
			case ours == o.Help:
			case strings.Contains(theirs, squeezed(ours)):
				carried++
			case strings.Contains(squeezed(help), squeezed(ours)) && theirs != "":
				t.Errorf("%s, %s: got %q, but the program shows %q", l.Name, spelling, ours, theirs)
			}
			shown++
		}
	}
	return shown, carried
}
