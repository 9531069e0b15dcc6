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

// A job prepares some work of a given size, does it, and returns the cost without the preparation.
type job func(size int) cost

const usualLanguages = 10

func (b *bench) growth() {
	fmt.Print("\n| work | size | a tenth | the whole | time | memory |\n|---|---|---|---|---|---|\n")
	for _, c := range []struct {
		work, unit string
		size       int
		job        job
	}{
		{"`import`, `update`, `generate` and `check`", "options", paramsdef.MaxParams, func(n int) cost { return b.workflow(n, usualLanguages, 0) }},
		{"the same, with 270 options", "languages", 100, func(n int) cost { return b.workflow(270, n, 0) }},
		{"the same, with one catalog", "MB", 40, func(n int) cost { return b.workflow(270, 1, n) }},
		{"`status --html`", "options", paramsdef.MaxParams, b.inProject(b.binary(), "status", "--html", "status.html")},
		{"compiling the Go", "options", paramsdef.MaxParams, b.compilingGo},
		{"compiling the C, with `-O2`", "options", paramsdef.MaxParams, b.inProject("gcc", "-O2", "-c", "c/params.c")},
		{"`vet`, with as many unknown names", "options", paramsdef.MaxParams, b.vetting},
		{"`update`, renaming overrides of one help", "options", paramsdef.MaxParams, b.renaming},
		{"`generate`, with 3.5 options each", "commands", 2000, b.generating(outputsOfCode, manyCommands)},
		{"the same, for the man pages", "commands", 2000, b.generating(outputsOfMan, manyCommands)},
		{"`generate`, with an option each", "shortcuts", 4500, b.generating(outputsOfCode, manyShortcuts)},
		{"`init --from-help`", "rows", 9000, b.converting},
		{"`import`, with the rows in one entry", "rows", 9000, b.importingRows},
	} {
		inCPU := func(size int) func() cost {
			return func() cost { return c.job(size).inCPU() }
		}
		small, large := alternate(max(b.rounds/5, 1), inCPU(c.size/10), inCPU(c.size))
		fmt.Printf("| %s | %d %s | %v | %v | %.1f× | %.1f× |\n", c.work, c.size, c.unit, small, large,
			large.time.Seconds()/small.time.Seconds(), large.megabytes/small.megabytes)
	}
}

// workflow starts afresh each time.
func (b *bench) workflow(options, languages, catalogMegabytes int) cost {
	dir, total := b.build(options, languages, catalogMegabytes)
	check(os.RemoveAll(dir))
	return total
}

// build makes a project from a params.def, and from a catalog to import for each language.
func (b *bench) build(options, languages, catalogMegabytes int) (dir string, total cost) {
	dir = b.project(write(b.folder(), "params.def", render("params.def", madeUp(options))))
	write(dir, "paramcat.toml", read(dir, "paramcat.toml")+"[c]\ndir = \"c\"\n")
	args := []string{"import"}
	for _, lang := range manyLanguages()[:languages] {
		args = append(args, writeCatalog(filepath.Join(b.work, lang+".po"), options, catalogMegabytes))
	}
	total = b.paramcat(dir, args...)
	for _, command := range []string{"update", "generate", "check"} {
		total = total.then(b.paramcat(dir, command))
	}
	return dir, total
}

// built returns a large project, which the jobs share.
func (b *bench) built(options int) string {
	if b.projects[options] == "" {
		b.projects[options], _ = b.build(options, usualLanguages, 0)
	}
	return b.projects[options]
}

func (b *bench) inProject(program string, args ...string) job {
	return func(options int) cost { return execute(b.built(options), program, args...) }
}

func (b *bench) compilingGo(options int) cost {
	dir := b.built(options)
	write(dir, "go.mod", "module large\n\ngo 1.21\n")
	write(dir, "params/uncached.go", fmt.Sprintf("package params\n\nconst _ = %d\n", time.Now().UnixNano()))
	return execute(dir, "go", "build", "./params")
}

func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func (b *bench) vetting(options int) cost {
	dir := b.folder()
	write(dir, "params.def", repeated(options, "DEFPARAM (P%d, \"max-limit-%04[1]d\", \"Limit %[1]d.\", 0)\n"))
	write(dir, "build.sh", repeated(options, "gcc --param max-bound-%04d=1\n"))
	return expecting(1, dir, b.binary(), "vet", "build.sh", "--catalog", "params.def")
}

func (b *bench) renaming(options int) cost {
	dir := b.folder()
	write(dir, "params.def", repeated(options, "DEFPARAM (P%d, \"old-%[1]d\", \"A limit.\", 0)\n"))
	write(dir, "locales/de.po", repeated(options, "msgctxt \"old-%d\"\nmsgid \"A limit.\"\nmsgstr \"Grenze %[1]d.\"\n\n"))
	b.paramcat(dir, "init")
	write(dir, "params.def", repeated(options, "DEFPARAM (P%d, \"new-%[1]d\", \"A limit.\", 0)\n"))
	return b.paramcat(dir, "update")
}
