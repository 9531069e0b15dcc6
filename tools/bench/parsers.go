//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const parserOptions = 500

// arguments are of every kind, and from all over the table.
var arguments = strings.Fields(`--bool-of-pass-0 --int-of-pass-51=12 --float-of-pass-103=0.25 --enum-of-pass-156=fast --bool-of-pass-202
	--int64-of-pass-292=10000000000 --string-of-pass-345=out.txt --int-of-pass-355=40 --list-of-pass-449=include --bool-of-pass-489`)

func (b *bench) parsers() {
	dir, _ := b.build(parserOptions, 1, 0)
	buildPrograms(dir)
	parse := func(program, side string, times int) func() cost {
		return parsing(dir, program, side, times, arguments)
	}
	generated := parse("./parse.exe", "generated", 400_000)
	fmt.Print(comparisonHeading)
	compare(b.rounds, "Go, beside pflag", generated, parse("./parse.exe", "pflag", 2000))
	compare(b.rounds, "Go, beside cobra", generated, parse("./parse.exe", "cobra", 1000))
	compare(b.rounds, "Go, beside kong", generated, parse("./parse.exe", "kong", 100))
	b.commands()
	compare(b.rounds, "C, beside `getopt_long`", parse("./c.exe", "generated", 200_000), parse("./c.exe", "getopt", 20_000))

	printing := func(program string) func() cost {
		return func() cost { return cost{time: execute(dir, program).time} }
	}
	compare(40*b.rounds, "Spanish help, beside a constant", printing("./help.exe"), printing("./constant.exe"))
	b.languageSize(dir)
}

// parsing returns the cost of one parse, in a process that does many.
func parsing(dir, program, side string, times int, arguments []string) func() cost {
	args := append([]string{side, strconv.Itoa(times)}, arguments...)
	return func() cost { return cost{time: execute(dir, program, args...).time / time.Duration(times)} }
}

func (b *bench) commands() {
	commands := madeUpCommands(200)
	dir := b.project(write(b.folder(), "params.def", render("commands.def", commands)))
	b.paramcat(dir, "generate")
	buildGo(dir, "commands", render("commands.go", commands))
	args := strings.Fields("step-100 step-101 --int-of-pass-355=40")
	cobra := parsing(dir, "./commands.exe", "cobra", 500, args)
	compare(b.rounds, "Go with 200 commands, beside cobra", parsing(dir, "./commands.exe", "generated", 1_000_000, args), cobra)
	compare(b.rounds, "the same, with the scanner alone", parsing(dir, "./commands.exe", "scanner", 2_000_000, args), cobra)
}

func buildPrograms(dir string) {
	buildGo(dir, "parse", render("parse.go", madeUp(parserOptions)))
	buildGo(dir, "help", render[option]("help.go", nil))
	help := must(exec.CommandContext(context.Background(), filepath.Join(dir, "help.exe")).Output())
	buildGo(dir, "constant", fmt.Sprintf("package main\n\nimport \"os\"\n\nfunc main() { os.Stdout.WriteString(%q) }\n", help))
	write(dir, "c/main.c", render("parse.c", madeUp(parserOptions)))
	execute(dir, "gcc", "-O2", "c/main.c", "c/params.c", "-o", "c.exe")
}

func buildGo(dir, name, source string) {
	for _, module := range []string{"go.mod", "go.sum"} {
		write(dir, module, read(fixtures, module))
	}
	write(dir, name+"/main.go", source)
	execute(dir, "go", "build", "-o", name+".exe", "./"+name)
}

// languageSize compares the programs with one language and with eleven.
func (b *bench) languageSize(withOne string) {
	const more = 10
	withMore, _ := b.build(parserOptions, 1+more, 0)
	buildPrograms(withMore)
	added := func(program string) int64 {
		return (must(os.Stat(filepath.Join(withMore, program))).Size() - must(os.Stat(filepath.Join(withOne, program))).Size()) / more / 1000
	}
	fmt.Printf("\nA language adds %d kB in Go, and %d kB in C.\n", added("help.exe"), added("c.exe"))
}
