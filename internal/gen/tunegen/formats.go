package tunegen

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
)

// Irace returns the file of parameters that irace reads.
func (s *Space) Irace() string {
	var out strings.Builder
	for _, note := range s.Notes() {
		fmt.Fprintf(&out, "# %s\n", note.Message)
	}
	for _, d := range s.dimensions {
		fmt.Fprintf(&out, "%s \"%s\" %s\n", strings.ReplaceAll(d.Name, "-", "_"), d.prefix, d.inIrace())
	}
	return out.String() + "\n[global]\ndigits = 15\n"
}

func (d *dimension) inIrace() string {
	if d.choices != nil {
		return `c ("` + strings.Join(d.words, `", "`) + `")`
	}
	kind := "r"
	if d.isInteger() {
		kind = "i"
	}
	if d.isLog() {
		kind += ",log"
	}
	return fmt.Sprintf("%s (%.12g, %.12g)", kind, d.low, d.high)
}

// A ConfigSpace is the JSON of the Python package of that name, which SMAC searches.
type ConfigSpace struct {
	Hyperparameters []hyperparameter `json:"hyperparameters"`
	Format          float64          `json:"format_version"`
}

type hyperparameter struct {
	Type    string          `json:"type"`
	Name    string          `json:"name"`
	Lower   *float64        `json:"lower,omitempty"`
	Upper   *float64        `json:"upper,omitempty"`
	Log     bool            `json:"log,omitempty"`
	Choices []string        `json:"choices,omitempty"`
	Default json.RawMessage `json:"default_value,omitempty"`
}

// ConfigSpace names each option as a file of settings does.
func (s *Space) ConfigSpace() ConfigSpace {
	return ConfigSpace{lists.Map(s.dimensions, dimension.inConfigSpace), 0.4}
}

func (d dimension) inConfigSpace() hyperparameter {
	if d.choices != nil {
		h := hyperparameter{Type: "categorical", Name: d.Name, Choices: d.choices}
		if d.Default != catalog.Unset {
			h.Default = catalog.Domain{}.JSON(d.Default)
		}
		return h
	}
	h := hyperparameter{Type: "uniform_float", Name: d.Name, Lower: &d.low, Upper: &d.high, Log: d.isLog()}
	if d.isInteger() {
		h.Type = "uniform_int"
	}
	h.Default, _ = json.Marshal(min(max(number(d.Row.Default), d.low), d.high)) // it is finite
	return h
}
