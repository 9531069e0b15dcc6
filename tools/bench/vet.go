//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

type compilation struct {
	Directory string `json:"directory"`
	Command   string `json:"command"`
	File      string `json:"file"`
	Output    string `json:"output"`
}

// vet compares judging a large build with only decoding it.
func (b *bench) vet() {
	dir := b.folder()
	database := write(dir, "compile_commands.json", madeUpDatabase(15e6))
	args := []string{"vet", database, "--class", "params,optimizers"}
	for _, source := range []string{"gcc-12/params.opt", "gcc-12/common.opt"} {
		args = append(args, "--catalog", filepath.Join(b.corpus, source))
	}
	fmt.Print(comparisonHeading)
	compare(b.rounds, "`vet` a 15 MB `compile_commands.json`", func() cost { return cost{time: b.paramcat(dir, args...).time} }, func() cost {
		runtime.GC()
		return timed(func() { check(json.Unmarshal(must(os.ReadFile(database)), new([]compilation))) })
	})
}

// madeUpDatabase has CMake's layout. Each target has its own definitions and folders, and 25 files.
func madeUpDatabase(size int) string {
	const command = `/usr/bin/g++ -DNDEBUG -DTARGET_%[1]d_EXPORTS -DVERSION=\"1.%[1]d\" -D_GNU_SOURCE -I/src/lib/part%[1]d -I/src/include -I/build/include ` +
		`-isystem /opt/deps/include -O2 -g -std=gnu++17 -fPIC -Wall -Wextra -Wno-unused-parameter -Wcast-qual -pedantic -march=x86-64-v2 ` +
		`-fno-omit-frame-pointer -fno-strict-aliasing -ffunction-sections -fdata-sections -fvisibility=hidden -funroll-loops -ftree-vectorize ` +
		`--param max-inline-insns-auto=%[2]d --param=inline-unit-growth=60 -MD -MT %[3]s -MF %[3]s.d -o %[3]s -c %[4]s`
	var entries []string
	for i, total := 0, 0; total < size; i++ {
		target := i / 25
		c := compilation{Directory: "/build", File: fmt.Sprintf("/src/lib/part%d/file%d.cpp", target, i), Output: fmt.Sprintf("lib/part%d.dir/file%d.cpp.o", target, i)}
		c.Command = fmt.Sprintf(command, target, 20+target%40, c.Output, c.File)
		entries = append(entries, string(must(json.MarshalIndent(c, "", "  "))))
		total += len(entries[i])
	}
	return "[\n" + strings.Join(entries, ",\n") + "\n]\n"
}
