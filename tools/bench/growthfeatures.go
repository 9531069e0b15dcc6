//go:build linux

package main

// The jobs here grow what a whole command line has: commands, shortcuts and rows of help.

const (
	outputsOfCode = "[go]\ndir = \"params\"\n[c]\ndir = \"c\"\n[completion]\n"
	outputsOfMan  = "[man]\ndir = \"man\"\n"
)

func manyCommands(count int) string { return render("commands.def", madeUpCommands(count)) }

func manyShortcuts(count int) string {
	return `DEFPROGRAM ("many", "", "Have many shortcuts.")` + "\n" + repeated(count,
		"DEFPARAM (P%d, \"--level-%[1]d=N\", \"Level %[1]d.\", 0, 0, 9)\nDEFSHORTCUT (\"--best-%[1]d\", \"The best of %[1]d.\", \"level-%[1]d=9\")\n")
}

func (b *bench) generating(outputs string, source func(size int) string) job {
	return func(size int) cost {
		dir := b.folder()
		write(dir, "params.def", source(size))
		write(dir, "paramcat.toml", "sources = [\"params.def\"]\n"+outputs)
		return b.paramcat(dir, "generate")
	}
}

const helpRow = "      --limit-%d=SIZE   look at no more than SIZE bytes in pass %[1]d"

func (b *bench) convert(rows int) (dir string, c cost) {
	dir = b.folder()
	write(dir, "help.txt", "Usage: many [OPTION]...\nHave many options.\n\n"+repeated(rows, helpRow+"\n"))
	return dir, b.paramcat(dir, "init", "--from-help", "help.txt")
}

func (b *bench) converting(rows int) cost {
	_, c := b.convert(rows)
	return c
}

func (b *bench) importingRows(rows int) cost {
	const translated = "      --limit-%d=TAMAÑO   mira como mucho TAMAÑO bytes en la pasada %[1]d"
	dir, _ := b.convert(rows)
	write(dir, "es.po", "msgid \""+repeated(rows, helpRow+`\n`)+"\"\nmsgstr \""+repeated(rows, translated+`\n`)+"\"\n")
	return b.paramcat(dir, "import", "es.po")
}
