//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/leonelquinteros/gotext"
	"golang.org/x/sync/errgroup"

	"github.com/paramcat/paramcat/internal/po"
)

// gettext compares the commands with GNU's tools, on GCC 12's files.
func (b *bench) gettext() {
	fmt.Print(comparisonHeading)
	row := func(work string, ours, peer func() cost) { compare(b.rounds, work, ours, peer) }
	source := write(b.work, "params.opt", read(b.corpus, "gcc-12/params.opt"))
	catalogs := must(filepath.Glob(filepath.Join(b.corpus, "gcc-12/po/*.po")))
	var dir string
	row("import ten whole catalogs", func() cost {
		dir = b.project(source)
		return b.paramcat(dir, append([]string{"import"}, catalogs...)...)
	}, func() cost { return mergeTwoAtATime(dir, catalogs) })

	regenerate := func() cost { return b.paramcat(dir, "generate", "--update") }
	row("`generate --update` after an edit", func() cost {
		// One help text is edited, so that every .po file and the code must be written.
		write("", source, strings.Replace(read("", source), "Maximal estimated", "Maximal estimated, again,", 1))
		return regenerate()
	}, func() cost { return b.gettextPipeline(dir, source) })
	row("the same with nothing changed", regenerate, func() cost { return b.gettextPipeline(dir, source) })

	content := must(os.ReadFile(filepath.Join(b.corpus, "gcc-12/po/es.po")))
	text := string(content)
	clean := func(work func()) func() cost { return func() cost { runtime.GC(); return timed(work) } }
	row("read `es.po`", clean(func() { must(po.Parse("es.po", text)) }), clean(func() { gotext.NewPo().Parse(content) }))
}

func merge(dir, path string) string {
	merged := filepath.Join(dir, "merged-"+filepath.Base(path))
	execute(dir, "msgmerge", "--quiet", "-o", merged, path, "locales/params.pot")
	return merged
}

func mergeTwoAtATime(dir string, paths []string) cost {
	var group errgroup.Group
	group.SetLimit(2)
	return timed(func() {
		for _, path := range paths {
			group.Go(func() error { merge(dir, path); return nil })
		}
		check(group.Wait())
	})
}

// gettextPipeline does one thing after another, as make does by default.
func (b *bench) gettextPipeline(dir, source string) cost {
	return timed(func() {
		if b.awk != "" {
			execute(dir, "sh", "-ec", `export LC_ALL=C
				awk -f "$0/opt-gather.awk" "$1" > optionlist
				awk -f "$0/opt-functions.awk" -f "$0/opt-read.awk" -f "$0/opth-gen.awk" < optionlist > options.h
				awk -f "$0/opt-functions.awk" -f "$0/opt-read.awk" -f "$0/optc-gen.awk" < optionlist > options.cc`, b.awk, source)
		}
		for _, path := range must(filepath.Glob(filepath.Join(dir, "locales/*.po"))) {
			execute(dir, "msgfmt", "-o", "compiled.mo", merge(dir, path))
		}
	})
}
