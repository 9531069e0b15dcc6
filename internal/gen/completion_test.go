package gen_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/gen"
)

const completing = "\n-- more.toml\n[completion]\ndir = \"completion\""

const shop = `
DEFPROGRAM ("tool", "", "Work.")
DEFSYNTAX ("abbreviations")
DEFPARAMBOOL (OPT_ALL, "-a, --all", "Take it → all.", false)
DEFPARAMSTRING (OPT_OUTPUT, "-o, --output=FILE", "Write to FILE.", "")
DEFPARAMSTRING (OPT_LOG, "--log=FILE", "Log to FILE.", "")
DEFPARAMSTRING (OPT_HOME, "--home=DIR", "Start in DIR.", "")
DEFPARAMLIST (OPT_INCLUDE, "-I DIRECTORY", "Search there.")
DEFPARAMSTRING (OPT_DELIMITER, "-d TEXT", "Cut at TEXT.", "")
DEFPARAMSTRING (OPT_REMOTE, "--remote=NAME", "Use a remote.", "")
DEFPARAM (OPT_JOBS, "--jobs=N", "Run N.", 1)
DEFPARAM (PARAM_DEPTH, "depth", "How deep.", 1)
DEFPARAMENUM3 (OPT_GRAPHICS, "-g, --graphics=HOW", "Draw.", none, none, glide, "c++")
DEFPARAMSTRING (OPT_TRACE, "--trace=WHAT", "", "")
DEFHIDDEN ("trace")
DEFSHORTCUT ("-q", "Say nothing.", "all=false")
DEFCOMMAND ("run, go", "", "Run it.")
DEFSYNTAX ("options-first")
DEFPARAMBOOL (OPT_FAST, "--fast", "Hurry.", false)
DEFCOMMAND ("stop", "", "Stop it.")
DEFOPERANDS (0, 0)
DEFCOMMAND ("paint", "", "Paint it.")
DEFPARAMENUM2 (ARG_COLOR, "<COLOR>", "Which.", red, red, green)
` + completing

func TestTheProgramSaysWhatToOffer(t *testing.T) {
	does := make(map[string]string)
	for words, want := range map[string]string{
		"":                   "run Run it. stop Stop it. paint Paint it. help",
		"-ao x run --fa":     "--fast Hurry.",
		"--out x go --fa":    "--fast Hurry.",
		"--trace stop r":     "run Run it.",
		"--tr":               "",
		"-q":                 "-q Say nothing.",
		"--hel":              "--help Show this help.",
		"help s":             "stop Stop it.",
		"--nonsense s":       "stop Stop it.",
		"run file --fa":      "files",
		"-- r":               "",
		"--jobs ":            "",
		"stop ":              "",
		"paint ":             "red green",
		"paint red ":         "",
		"-aggl":              "-agglide",
		"--graphics ":        "none glide c++",
		"--gra=n":            "--gra=none",
		"--all=":             "--all=true --all=false",
		"--log=":             "files --log=",
		"-onote":             "files -o",
		"-I ":                "folders",
		"help paint ":        "red green",
		"--home ":            "folders",
		"--par":              "--param Set a parameter.",
		"--param ":           "depth= How deep.",
		"--param=d":          "--param=depth= How deep.",
		"--param depth=":     "",
		"-o --__complete st": "stop Stop it.",
	} {
		does["parse: --__complete "+words] = strings.TrimSpace(want + " status 0")
	}
	does["parse: run -- --__complete"] = "[run] <--__complete>"
	trial{shop, does}.run(t)
}

var (
	offerLine    = regexp.MustCompile(`(?m)^([^\t\n]+)\t`)
	refusesAWord = regexp.MustCompile(`unknown|ambiguous|cannot be '|takes|not valid`)
)

// requireGoodOffers has the built Go parse each word that it offers at the start of a command, or after an option there.
func (b build) requireGoodOffers(t *testing.T, n *gen.Node) {
	t.Helper()
	path := strings.Fields(string(n.Path))
	starts := [][]string{{""}, {"-"}, {"--"}}
	for _, s := range n.Row.Flags.Spellings {
		if s.Text[0] == '-' && s.Option >= 0 {
			starts = append(starts, []string{s.Text + "="}, []string{s.Text})
		}
	}
	var asked, lines []string
	for _, start := range starts {
		asked = append(asked, parseRequest("", slices.Concat([]string{"--__complete"}, path, start)...))
	}
	for _, answer := range b.ask(t, "go-driver.exe", asked) {
		for _, offer := range offerLine.FindAllStringSubmatch(answer, -1) {
			lines = append(lines, parseRequest("", append(slices.Clip(path), offer[1])...))
		}
	}
	for i, answer := range b.ask(t, "go-driver.exe", lines) {
		if first, _, _ := strings.Cut(answer, "\nRun "); strings.HasSuffix(answer, "status 2\n") && refusesAWord.MatchString(first) {
			t.Errorf("%q was offered, but: %s", lines[i], first)
		}
	}
}
