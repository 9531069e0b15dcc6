// Package config reads paramcat.toml.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/paramsdef"
)

// FileName is the name that [Find] looks for.
const FileName = "paramcat.toml"

// LangPlaceholder stands for the language in the po pattern.
const LangPlaceholder = "{lang}"

// CompilerPrefix starts a source that is an installed compiler.
const CompilerPrefix = "compiler:"

// Config is the content of paramcat.toml. Its paths are as they were written;
// [Config.Resolve] makes them usable.
type Config struct {
	Sources     []string          `toml:"sources"`
	Classes     []paramsdef.Class `toml:"classes"`
	PO          string            `toml:"po"`
	Template    string            `toml:"template"`
	MinCoverage float64           `toml:"min_coverage"`
	Omit        []string          `toml:"omit"`
	MergeDriver bool              `toml:"merge_driver"`
	Defines     map[string]Macro  `toml:"defines"`
	Retired     map[string]string `toml:"retired"`
	Go          *Go               `toml:"go"`
	C           *C                `toml:"c"`
	Man         *Man              `toml:"man"`
	Completion  *Completion       `toml:"completion"`

	source   *diag.Source
	keyLines map[string]int
}

// Go configures the generated Go package.
type Go struct {
	Dir     string `toml:"dir"`
	Package string `toml:"package"`
	Cobra   bool   `toml:"cobra"`
}

// C configures the generated C files.
type C struct {
	Dir    string `toml:"dir"`
	Prefix string `toml:"prefix"`
}

// Man configures the generated man pages.
type Man struct {
	Dir  string `toml:"dir"`
	Name string `toml:"name"` // "" for the default
	Date Date   `toml:"date"`
}

// Completion configures the generated scripts for shells.
type Completion struct {
	Dir string `toml:"dir"`
}

// A Date is a day, written with quotes or without.
type Date struct{ time.Time }

// UnmarshalTOML lets the TOML library decode a date.
func (d *Date) UnmarshalTOML(value any) (err error) {
	if text, isQuoted := value.(string); isQuoted {
		value, err = time.Parse(time.DateOnly, text)
	}
	if err != nil {
		return errors.New("a date must be written as 2027-01-31 is")
	}
	d.Time, _ = value.(time.Time) // checkKeys has checked the value's type
	return nil
}

// A Macro is the body of a macro, written as a string, an integer or a boolean.
type Macro string

// UnmarshalTOML lets the TOML library decode a macro.
func (m *Macro) UnmarshalTOML(value any) error {
	switch value {
	case false:
		return errors.New("false is ambiguous, since #ifdef would still hold; write 0, or leave the macro out")
	case true:
		*m = "1"
	default:
		*m = Macro(fmt.Sprint(value)) // checkKeys has checked the value's type
	}
	return nil
}

// Find returns the path of the nearest paramcat.toml, from the working
// directory upward.
func Find() (path string, found bool) {
	for dir := "."; ; {
		path := filepath.Join(dir, FileName)
		if _, err := os.Lstat(path); err == nil {
			return path, true
		}
		parent := filepath.Join(dir, "..")
		here, errHere := os.Stat(dir)
		above, errAbove := os.Stat(parent)
		if errHere != nil || errAbove != nil || os.SameFile(here, above) {
			return "", false
		}
		dir = parent
	}
}

// None returns the configuration to use where there is no project.
func None() *Config { return &Config{source: &diag.Source{Name: FileName}} }

// Read reads and checks a configuration file.
func Read(path string) (*Config, error) {
	text, err := textfile.ReadClean(path, textfile.ConfigLimit)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse is [Read] for text in memory.
func Parse(path, text string) (*Config, error) {
	c := &Config{PO: "locales/" + LangPlaceholder + ".po", MergeDriver: true, source: &diag.Source{Name: path, Text: text}, keyLines: keyLinesOf(text)}
	var values map[string]toml.Primitive
	meta, err := decode(c.source, &values)
	if err != nil {
		return nil, err
	}
	if err := c.checkKeys(meta, values).Err(); err != nil {
		return nil, err
	}
	if _, err := decode(c.source, c); err != nil {
		return nil, err
	}
	c.fillDefaults()
	if err := c.validate().Err(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Config) fillDefaults() {
	if c.Go != nil && c.Go.Package == "" {
		dir, _ := filepath.Abs(c.Resolve(c.Go.Dir)) // on failure, validation asks for a name
		c.Go.Package = filepath.Base(dir)
	}
	if c.C != nil && c.C.Prefix == "" {
		c.C.Prefix = "params"
	}
}

// Path returns the path of the configuration file.
func (c *Config) Path() string { return c.source.Name }

// Dir returns the project's folder.
func (c *Config) Dir() string { return filepath.Dir(c.Path()) }

// Resolve turns a path in the configuration into one for the working directory.
func (c *Config) Resolve(path string) string {
	path = filepath.FromSlash(path)
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.Dir(), path)
}

// POPath returns the path of the .po file with a name in place of {lang}.
func (c *Config) POPath(name string) string {
	return c.Resolve(strings.Replace(c.PO, LangPlaceholder, name, 1))
}

// HasOutputs reports whether anything is to be generated.
func (c *Config) HasOutputs() bool {
	return c.Go != nil || c.C != nil || c.Man != nil || c.Completion != nil
}

// Macros returns the [defines] table.
func (c *Config) Macros() map[string]string {
	macros := make(map[string]string, len(c.Defines))
	for name, body := range c.Defines {
		macros[name] = string(body)
	}
	return macros
}

// Position returns where a key is set, or else where its table starts.
func (c *Config) Position(key ...string) diag.Position {
	return c.source.Line(cmp.Or(c.keyLines[strings.Join(key, ".")], c.keyLines[key[0]]), 0)
}
