//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

const fixtures = "tools/bench/testdata"

type option struct {
	Index            int
	Name, Kind, Help string
}

// kinds is the mix of every fifty options.
var kinds = strings.Fields(strings.Repeat("bool int bool float bool int enum bool ", 5) + "int int int64 int64 int64 string string string string list")

func madeUp(count int) []option {
	var options []option
	for i := range count {
		kind := kinds[i%len(kinds)]
		options = append(options, option{i, fmt.Sprintf("%s-of-pass-%d", kind, i), kind, english(i)})
	}
	return options
}

type command struct {
	Words, Word string
	Options     []option
}

// madeUpCommands gives every tenth command the next nine, and each three or four options.
func madeUpCommands(count int) []command {
	options := madeUp(count * 7 / 2)
	var commands []command
	for i := range count {
		c := command{Word: fmt.Sprintf("step-%d", i), Options: options[i*7/2 : (i+1)*7/2]}
		c.Words = c.Word
		if i%10 != 0 {
			c.Words = commands[i-i%10].Word + " " + c.Word
		}
		commands = append(commands, c)
	}
	return commands
}

func english(i int) string {
	return fmt.Sprintf("The greatest number of instructions that pass %d looks at in one block.", i)
}

func render[T option | command](name string, items []T) string {
	var out strings.Builder
	check(template.Must(template.ParseGlob(filepath.Join(fixtures, "*.tmpl"))).ExecuteTemplate(&out, name+".tmpl", items))
	return out.String()
}

// manyLanguages are ten languages in ten territories each.
func manyLanguages() (tags []string) {
	for territory := range strings.FieldsSeq("AR BE BR CA CH DE ES FR IT MX") {
		for lang := range strings.FieldsSeq("es da de fr id it ru sv tr uk") {
			tags = append(tags, lang+"_"+territory)
		}
	}
	return tags
}

// writeCatalog translates some options, and goes on with other messages up to a size.
func writeCatalog(path string, options, megabytes int) string {
	const entry = "#: pass.c:%d\nmsgid \"%s\"\nmsgstr \"El número máximo de instrucciones que la pasada %[1]d examina en un bloque (%[3]s).\"\n\n"
	file := must(os.Create(path))
	out := bufio.NewWriter(file)
	size := 0
	for i := 0; i < options || size < megabytes*1e6; i++ {
		size += must(fmt.Fprintf(out, entry, i, english(i), strings.ToLower(filepath.Base(path))))
	}
	check(out.Flush())
	check(file.Close())
	return path
}
