//go:build linux

// Bench runs paramcat beside its peers, in turns, and prints the medians as the
// tables of docs/performance.md. Run it from the repository's folder.
//
// It needs the corpus, GNU gettext, gcc, and GCC's awk scripts, which are in the folder gcc of its sources.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

type bench struct {
	corpus, awk, work string
	rounds            int
	projects          map[int]string // by their number of options
}

func main() {
	log.SetFlags(0)
	b := bench{projects: make(map[int]string)}
	flag.StringVar(&b.corpus, "corpus", "../shared/corpus", "the `folder` of real GCC files")
	flag.StringVar(&b.awk, "awk", "", "the `folder` with GCC's opt-gather.awk and its fellows; without it, the peer is timed without awk")
	flag.IntVar(&b.rounds, "rounds", 15, "how often each side runs")
	only := flag.String("only", "", "measure one `table`: growth, parsers, gettext or vet")
	flag.Parse()
	b.corpus = must(filepath.Abs(b.corpus))
	b.work = must(os.MkdirTemp("", "paramcat-bench"))
	if b.awk != "" {
		b.awk = must(filepath.Abs(b.awk))
	}
	execute(".", "go", "build", "-o", b.work, "./cmd/paramcat")
	for _, table := range []struct {
		name    string
		measure func()
	}{{"growth", b.growth}, {"parsers", b.parsers}, {"gettext", b.gettext}, {"vet", b.vet}} {
		if *only == "" || *only == table.name {
			table.measure()
		}
	}
	check(os.RemoveAll(b.work))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func read(dir, name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }

func write(dir, name, content string) string {
	path := filepath.Join(dir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(content), 0o666))
	return path
}
