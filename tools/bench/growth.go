//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/paramcat/paramcat/paramsdef"
)

// A job prepares some work of a given size, and returns the part that is measured.
type job func(size int) func() cost

// growth measures each job at a tenth of its size, and then at the whole.
func (b *bench) growth() {
	const languages = 10
	fmt.Print("\n| work | size | a tenth | the whole | time | memory |\n|---|---|---|---|---|---|\n")
	for _, c := range []struct {
		work, unit string
		size       int
		job        job
	}{
		{"`import`, `update`, `generate` and `check`", "options", paramsdef.MaxParams, func(n int) func() cost { return b.workflow(n, languages, 0) }},
		{"the same, with 270 options", "languages", 100, func(n int) func() cost { return b.workflow(270, n, 0) }},
		{"the same, with one catalog", "MB", 40, func(n int) func() cost { return b.workflow(270, 1, n) }},
		{"`status --html`", "options", paramsdef.MaxParams, b.inProject(languages, b.binary(), "status", "--html", "status.html")},
		{"compiling the Go", "options", paramsdef.MaxParams, b.compilingGo(languages)},
		{"compiling the C, with `-O2`", "options", paramsdef.MaxParams, b.inProject(languages, "gcc", "-O2", "-c", "c/params.c")},
		{"`vet`, with as many unknown names", "options", paramsdef.MaxParams, b.vetting},
		{"`update`, renaming overrides of one help", "options", paramsdef.MaxParams, b.renaming},
		{"`generate`, with 3.5 options each", "commands", 2000, b.generating(outputsOfCode, manyCommands)},
		{"the same, for the completion scripts", "commands", 2000, b.generating(outputsOfShells, manyCommands)},
		{"the same, for the man pages", "commands", 2000, b.generating(outputsOfMan, manyCommands)},
		{"`generate`, with an option each", "shortcuts", 4500, b.generating(outputsOfCode+outputsOfShells, manyShortcuts)},
		{"`init --from-help`", "rows", 9000, b.converting},
		{"`import`, with the rows in one entry", "rows", 9000, b.importingRows},
	} {
		inCPU := func(size int) func() cost {
			work := c.job(size)
			return func() cost { return work().inCPU() }
		}
		small, large := alternate(max(b.rounds/5, 1), inCPU(c.size/10), inCPU(c.size))
		fmt.Printf("| %s | %d %s | %v | %v | %.1f× | %.1f× |\n", c.work, c.size, c.unit, small, large,
			large.time.Seconds()/small.time.Seconds(), large.megabytes/small.megabytes)
	}
}

// workflow starts afresh each time.
func (b *bench) workflow(options, languages, catalogMegabytes int) func() cost {
	inputs := b.writeInputs(options, languages, catalogMegabytes)
	return func() cost {
		dir, total := b.build(inputs)
		check(os.RemoveAll(dir))
		return total
	}
}

// writeInputs returns a folder with a params.def, and a catalog to import for each language.
func (b *bench) writeInputs(options, languages, catalogMegabytes int) string {
	inputs := must(os.MkdirTemp(b.work, ""))
	write(inputs, "params.def", render("params.def", madeUp(options)))
	for _, lang := range manyLanguages()[:languages] {
		writeCatalog(filepath.Join(inputs, lang+".po"), options, catalogMegabytes)
	}
	return inputs
}

func (b *bench) build(inputs string) (dir string, total cost) {
	dir = b.project(filepath.Join(inputs, "params.def"))
	write(dir, "paramcat.toml", string(must(os.ReadFile(filepath.Join(dir, "paramcat.toml"))))+"[c]\ndir = \"c\"\n")
	total = b.paramcat(dir, append([]string{"import"}, must(filepath.Glob(filepath.Join(inputs, "*.po")))...)...)
	for _, command := range []string{"update", "generate", "check"} {
		total = total.then(b.paramcat(dir, command))
	}
	return dir, total
}

func (b *bench) inProject(languages int, program string, args ...string) job {
	return func(options int) func() cost {
		dir, _ := b.build(b.writeInputs(options, languages, 0))
		return func() cost { return execute(dir, program, args...) }
	}
}

func (b *bench) compilingGo(languages int) job {
	return func(options int) func() cost {
		dir, _ := b.build(b.writeInputs(options, languages, 0))
		write(dir, "go.mod", "module large\n\ngo 1.21\n")
		return func() cost {
			write(dir, "params/uncached.go", fmt.Sprintf("package params\n\nconst _ = %d\n", time.Now().UnixNano()))
			return execute(dir, "go", "build", "./params")
		}
	}
}

func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func (b *bench) vetting(options int) func() cost {
	dir := must(os.MkdirTemp(b.work, ""))
	write(dir, "params.def", repeated(options, "DEFPARAM (P%d, \"max-limit-%04[1]d\", \"Limit %[1]d.\", 0)\n"))
	write(dir, "build.sh", repeated(options, "gcc --param max-bound-%04d=1\n"))
	return func() cost { return expecting(1, dir, b.binary(), "vet", "build.sh", "--catalog", "params.def") }
}

func (b *bench) renaming(options int) func() cost {
	return func() cost {
		dir := must(os.MkdirTemp(b.work, ""))
		write(dir, "params.def", repeated(options, "DEFPARAM (P%d, \"old-%[1]d\", \"A limit.\", 0)\n"))
		write(dir, "locales/de.po", repeated(options, "msgctxt \"old-%d\"\nmsgid \"A limit.\"\nmsgstr \"Grenze %[1]d.\"\n\n"))
		b.paramcat(dir, "init")
		write(dir, "params.def", repeated(options, "DEFPARAM (P%d, \"new-%[1]d\", \"A limit.\", 0)\n"))
		return b.paramcat(dir, "update")
	}
}
