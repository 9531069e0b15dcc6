package config_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/testenv"
)

const sources = "sources = [\"params.def\"]\n"

func TestDefaults(t *testing.T) {
	c, err := config.Parse("app/paramcat.toml", sources+"[defines]\nA = true\nB = 2\n[go]\ndir = \"x/flags\"\n[c]\ndir = \".\"\n[man]\ndir = \"man\"\ndate = \"2027-01-31\"")
	testenv.Must(t, err)
	for got, want := range map[string]string{
		c.POPath("de"): filepath.Join("app", "locales", "de.po"), c.Go.Package: "flags", c.C.Prefix: "params",
		c.Macros()["A"]: "1", c.Macros()["B"]: "2", c.Man.Date.Format(time.DateOnly): "2027-01-31",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if !c.MergeDriver {
		t.Error("the merge driver is off")
	}
}

func TestMistakesHaveAPositionAndACause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "sources must list",
		`sources = "a"`:                       `:1: error: "sources" has the wrong type`,
		`sources = ["compiler:gcc"]`:          "a compiler is run only",
		sources + `Po = "x"`:                  `:2: error: unknown key "Po"`,
		sources + `po = "x.po"`:               "po must contain {lang}",
		sources + "min_coverage = 101":        "from 0 to 100",
		sources + "defines = 1":               `"defines" has the wrong type`,
		sources + "[defines]\nA = false":      "false is ambiguous",
		sources + "[go]\ndir = \"a-b\"":       "a Go identifier",
		sources + "[c]\nprefix = \"x\"":       "[c] needs a folder",
		sources + "[man]\ndate = \"someday\"": "a date must be written",
	} {
		if _, err := config.Parse("paramcat.toml", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
