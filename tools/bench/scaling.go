//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A size is a made-up project, and a catalog to import into each of its languages.
type size struct{ params, languages, catalogMegabytes int }

// manyLanguages are ten languages in ten territories each.
func manyLanguages() (tags []string) {
	for territory := range strings.FieldsSeq("AR BE BR CA CH DE ES FR IT MX") {
		for lang := range strings.FieldsSeq("da de es fr id it ru sv tr uk") {
			tags = append(tags, lang+"_"+territory)
		}
	}
	return tags
}

func (b *bench) scaling() {
	fmt.Print("| ten times the… | usual | large | time | memory | compiling the large Go |\n|---|---|---|---|---|---|\n")
	for _, c := range []struct {
		name         string
		usual, large size
	}{
		{"parameters (2,700)", size{270, 10, 0}, size{2700, 10, 0}},
		{"languages (100)", size{270, 10, 0}, size{270, 100, 0}},
		{"catalog (40 MB)", size{270, 1, 4}, size{270, 1, 40}},
	} {
		var dir string
		usual, large := alternate(b.rounds, b.workflow(c.usual, &dir), b.workflow(c.large, &dir))
		write(dir, "go.mod", "module large\n\ngo 1.21\n")
		write(dir, "params/uncached.go", fmt.Sprintf("package params\n\nconst _ = %d\n", time.Now().UnixNano()))
		fmt.Printf("| %s | %v | %v | %.1f× | %.1f× | %v |\n", c.name, usual, large, large.time.Seconds()/usual.time.Seconds(),
			large.megabytes/usual.megabytes, cost{time: execute(dir, "go", "build", "./params").time})
	}
	fmt.Println()
}

// workflow returns a run of import, update, generate and check, which leaves
// its project's folder in dir.
func (b *bench) workflow(s size, dir *string) func() cost {
	inputs := must(os.MkdirTemp(b.work, ""))
	var def strings.Builder
	for i := range s.params {
		fmt.Fprintf(&def, "DEFPARAM (P%d, \"limit-%[1]d\", \"%s\", 8, 1, 64)\n", i, english(i))
	}
	source, args := write(inputs, "params.def", def.String()), []string{"import"}
	for _, lang := range manyLanguages()[:s.languages] {
		args = append(args, writeCatalog(filepath.Join(inputs, lang+".po"), s))
	}
	return func() cost {
		*dir = b.project(source)
		return b.paramcat(*dir, args...).then(b.paramcat(*dir, "update")).then(b.paramcat(*dir, "generate")).then(b.paramcat(*dir, "check"))
	}
}

func english(i int) string {
	return fmt.Sprintf("The greatest number of instructions that pass %d looks at in one block.", i)
}

func writeCatalog(path string, s size) string {
	file := must(os.Create(path))
	out := bufio.NewWriter(file)
	for i, bytes := 0, 0; i < s.params || bytes < s.catalogMegabytes*1e6; i++ {
		bytes += must(fmt.Fprintf(out, "#: pass.c:%d\nmsgid \"%s\"\nmsgstr \"Наибольшее число инструкций, которые проход %[1]d смотрит в блоке.\"\n\n", i, english(i)))
	}
	check(out.Flush())
	check(file.Close())
	return path
}
