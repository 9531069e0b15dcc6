package gen_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestATextOfSettings(t *testing.T) {
	t.Parallel()
	var requests, wants []string
	for text, want := range map[string]string{
		"\uFEFF# note\r| gap = inf \r||color=auto # why\r":  "color=auto@2 gap=inf@2",
		`[index]|output = "a \"b\" # c\\" # d|[]|verbose=2`: `verbose=2@2 index.output=a "b" # c\@2`,
		`index.output = 'C:\new'|remote.force = on`:         `index.output=C:\new@2 remote.force=true@2`,
		"index.output = a#b":                                "index.output=a#b@2",
		"index.output =":                                    "index.output=@2",
		"verbose = 1||[index]|outptu = x":                   "line 4: unknown parameter 'outptu' (did you mean 'index.output'?); pick",
		"verbose = 1|gap = wide":                            "line 2: 'gap' takes a number, not 'wide'; pick",
		`index.output = "C:\dir"`:                           "line 1: the value of 'index.output' has a stray quote or backslash; pick",
		`index.output = "open`:                              "line 1: the value of 'index.output' has a stray quote or backslash; pick",
		"verbose":                                           "line 1: expected name = value, or [section]; pick",
	} {
		requests = append(requests, request("run", "", "text:"+text))
		wants = append(wants, want)
	}
	for i, answer := range generatePick(t).answers(t, requests) {
		if got := strings.Join(strings.Fields(pickRefusal.ReplaceAllString(answer, "$1; $2 ")), " "); got != wants[i] {
			t.Errorf("%q:\n got %s\nwant %s", requests[i], got, wants[i])
		}
	}
}

func TestSettingsThatAreWrittenReadBackTheSame(t *testing.T) {
	t.Parallel()
	b := generateEverything(t)
	ty := typist{rand.New(rand.NewPCG(5, 6)), b}
	var reads []string
	writes := []string{
		request("run", "", "set:fmode=exact", "set:bias=2", "write:"),
		request("run", "", "set:optimize=0", "text:include=[]|fcheck=[proof]", "set:disk=1", "set:disk.quota=2", "write:"),
	}
	for range *rounds {
		writes = append(writes, request("run", "", "set:"+ty.setting(), "set:"+ty.setting(), "set:"+ty.setting(), "write:"))
	}
	lines := regexp.MustCompile(`(?m)^(# )?[\w."-]+ = .*\n`)
	var wants []string
	for _, answer := range b.answers(t, writes) {
		written := strings.Join(lines.FindAllString(answer, -1), "")
		if _, err := toml.Decode(written, new(map[string]any)); err != nil && utf8.ValidString(written) {
			t.Fatalf("%v in\n%s", err, written)
		}
		reads = append(reads, request("run", "", "text:"+strings.ReplaceAll(written, "\n", "|"), "write:"))
		wants = append(wants, written)
	}
	for i, answer := range b.answers(t, reads) {
		if !strings.HasPrefix(answer, wants[i]) {
			t.Fatalf("%q:\n got %s\nwant %s", writes[i], answer, wants[i])
		}
	}
}

func TestGeneratedFilesNameTheHoldersOfTheirTranslations(t *testing.T) {
	const notice = "Copyright (C) 1998-2020 Free Software Foundation, Inc."
	b := generateLeast(t, t.TempDir(), aProgram+"\n-- more.toml\n[man]\ndir = \"man\"\n-- locales/de.po\n# German texts.\n# "+notice+" */ \\\n"+
		"# Copyright (C) YEAR THE PACKAGE'S COPYRIGHT HOLDER\nmsgid \"\"\nmsgstr \"Language: de\\n\"")
	b.requireFormatted(t)
	for _, folder := range []string{"params", "c", "man/de/man1"} {
		if text := b.generatedText(t, folder); strings.Count(text, notice) != 1 || strings.Contains(text, "YEAR") || strings.Contains(text, "German") {
			t.Errorf("%s does not have just the notice", folder)
		}
	}
	testenv.Run(t, b.dir, "gcc", "-Wall", "-Werror", "-fsyntax-only", "c/params.c")
}
