package catalog

import (
	"bytes"
	"encoding/json"
	"io"
)

// These types are the export format. A raw field tells a null from a key that
// is left out, and holds a value of any kind.

type jsonParam struct {
	Name         string            `json:"name"`
	Symbol       *string           `json:"symbol"`
	Kind         KindName          `json:"kind"`
	Help         string            `json:"help"`
	Default      json.RawMessage   `json:"default"`
	Unset        bool              `json:"unset,omitempty"`
	Min          json.RawMessage   `json:"min,omitempty"`
	Max          json.RawMessage   `json:"max,omitempty"`
	MinExcluded  bool              `json:"min_excluded,omitempty"`
	MaxExcluded  bool              `json:"max_excluded,omitempty"`
	Infinite     bool              `json:"infinite,omitempty"`
	ByteSize     bool              `json:"byte_size,omitempty"`
	Values       *[]string         `json:"values,omitempty"`
	Synonyms     map[string]string `json:"synonyms,omitempty"`
	IgnoreCase   bool              `json:"ignore_case,omitempty"`
	Rivalry      []int             `json:"rivalry,omitempty"`
	Spelling     string            `json:"spelling,omitempty"`
	Aliases      []jsonAlias       `json:"aliases,omitempty"`
	Links        []jsonPreset      `json:"links,omitempty"`
	Command      Path              `json:"command,omitempty"`
	Group        string            `json:"group,omitempty"`
	Advice       string            `json:"translators,omitempty"`
	Warning      string            `json:"warning,omitempty"`
	Undocumented bool              `json:"undocumented,omitempty"`
	Local        bool              `json:"local,omitempty"`
	Secret       bool              `json:"secret,omitempty"`
	Unknown      []string          `json:"unknown,omitempty"`
}

type jsonAlias struct {
	Spelling string `json:"spelling"`
	Implies  Value  `json:"implies,omitempty"`
	Removes  bool   `json:"removes,omitempty"`
}

type jsonPreset struct {
	When    string `json:"when,omitempty"`
	Set     string `json:"set"`
	Command Path   `json:"command,omitempty"`
}

type jsonShortcut struct {
	Spelling string `json:"spelling"`
	Help     string `json:"help,omitempty"`
	Set      string `json:"set"`
	Command  Path   `json:"command,omitempty"`
	Group    string `json:"group,omitempty"`
	After    string `json:"after,omitempty"`
	Advice   string `json:"translators,omitempty"`
}

var jsonNull = json.RawMessage("null")

// WriteJSON writes the catalog in the export format, one definition a line. A
// fact that is unknown is null, and is listed under the key "unknown".
func (c *Catalog) WriteJSON(w io.Writer) error {
	var out bytes.Buffer
	out.WriteString("{")
	if c.GCC {
		out.WriteString(`"gcc": true,` + "\n")
	}
	writeMember(&out, "program", c.Program)
	writeMember(&out, "version", c.Version)
	writeMember(&out, "environment", c.Environment)
	writeMember(&out, "settings_file", c.SettingsFile)
	out.WriteString(`"params": `)
	writeLines(&out, c.Params, (*Param).toJSON)
	writeSection(&out, "groups", c.Groups, itself)
	writeSection(&out, "presets", c.Presets, func(p *Preset) jsonPreset { return jsonPreset{p.When.String(), p.Sets.String(), p.Command} })
	writeSection(&out, "messages", c.Messages, itself)
	writeSection(&out, "syntax", c.Syntax, itself)
	writeSection(&out, "commands", c.Commands, itself)
	writeSection(&out, "operands", c.Operands, itself)
	writeSection(&out, "constraints", c.Constraints, itself)
	writeSection(&out, "sections", c.Sections, itself)
	writeSection(&out, "shortcuts", c.Shortcuts, func(s *Shortcut) jsonShortcut {
		return jsonShortcut{s.Usage(), s.Help, s.Meaning(), s.Command, s.Group, s.After, s.Advice}
	})
	writeSection(&out, "retirements", c.Retirements, itself)
	writeSection(&out, "tunings", c.Tunings, itself)
	writeSection(&out, "others", c.Others, itself)
	out.WriteString("}\n")
	_, err := out.WriteTo(w)
	return err
}

func writeMember[J any](out *bytes.Buffer, key string, value *J) {
	if value == nil {
		return
	}
	out.WriteString(`"` + key + `": `)
	writeCompact(out, value)
	out.WriteString(",\n")
}

func itself[T any](item *T) T { return *item }

func writeSection[T, J any](out *bytes.Buffer, key string, items []T, convert func(*T) J) {
	if len(items) > 0 {
		out.WriteString(",\n\"" + key + `": `)
		writeLines(out, items, convert)
	}
}

func writeLines[T, J any](out *bytes.Buffer, items []T, convert func(*T) J) {
	out.WriteString("[")
	for i := range items {
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n  ")
		writeCompact(out, convert(&items[i]))
	}
	out.WriteString("\n]")
}

func writeCompact[J any](out *bytes.Buffer, value J) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // these types always encode
	out.Truncate(out.Len() - len("\n"))
}

func (p *Param) toJSON() jsonParam {
	d := p.Kind.Domain()
	j := jsonParam{
		Name: p.Name, Kind: p.Kind.Name(), Help: p.Help, Default: p.literal(p.Default),
		MinExcluded: d.MinExcluded, MaxExcluded: d.MaxExcluded, Infinite: d.Infinite, ByteSize: d.ByteSize,
		Synonyms: d.Synonyms, IgnoreCase: d.IgnoreCase, Rivalry: d.Rivalry,
		Command: p.Command, Group: p.Group, Advice: p.Advice, Warning: p.Warning, Undocumented: p.Undocumented, Local: p.Local, Secret: p.Secret,
	}
	if p.Symbol != "" {
		j.Symbol = &p.Symbol
	}
	switch {
	case p.Unknown.Default:
		j.Unknown = append(j.Unknown, "default")
	case p.Default == Unset && p.Kind == (String{}):
		j.Default = p.Kind.Domain().JSON(Unset)
	case p.Default == Unset:
		j.Unset = true
	}
	switch {
	case p.Unknown.Range:
		j.Min = jsonNull
		j.Max = jsonNull
		j.Unknown = append(j.Unknown, "min", "max")
	case d.IsNumber():
		j.Min = p.literal(d.Min)
		j.Max = p.literal(d.Max)
	case p.Unknown.Values:
		j.Values = new([]string)
		j.Unknown = append(j.Unknown, "values")
	case d.Choices != nil:
		j.Values = &d.Choices
	}
	if len(p.Spellings) > 0 {
		j.Spelling = p.Usage()
	}
	for _, a := range p.Aliases {
		j.Aliases = append(j.Aliases, jsonAlias{a.Format(!d.Switch && a.Implies == Unset), a.Implies, a.Removes})
	}
	for _, link := range p.Links {
		j.Links = append(j.Links, jsonPreset{When: string(link.When), Set: Settings{link.Sets}.String()})
	}
	return j
}

func (p *Param) literal(v Value) json.RawMessage {
	if v == Unset {
		return jsonNull
	}
	return p.Kind.Domain().JSON(v)
}
