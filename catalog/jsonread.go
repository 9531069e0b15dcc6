package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

type jsonCatalog struct {
	GCC      *bool             `json:"gcc"`
	Program  json.RawMessage   `json:"program"`
	Params   []json.RawMessage `json:"params"`
	Groups   []json.RawMessage `json:"groups"`
	Presets  []json.RawMessage `json:"presets"`
	Messages []json.RawMessage `json:"messages"`
	Others   []string          `json:"others"`

	Version      json.RawMessage   `json:"version"`
	Environment  json.RawMessage   `json:"environment"`
	SettingsFile json.RawMessage   `json:"settings_file"`
	Syntax       []json.RawMessage `json:"syntax"`
	Commands     []json.RawMessage `json:"commands"`
	Operands     []json.RawMessage `json:"operands"`
	Sections     []json.RawMessage `json:"sections"`
	Constraints  []json.RawMessage `json:"constraints"`
	Shortcuts    []json.RawMessage `json:"shortcuts"`
	Retirements  []json.RawMessage `json:"retirements"`
	Tunings      []json.RawMessage `json:"tunings"`
}

// ParseJSON reads a catalog in the export format, without validating it.
// The error, if any, is of type [diag.Diagnostics].
func ParseJSON(file, text string) (*Catalog, error) {
	r := &jsonReader{source: &diag.Source{Name: file, Text: text}}
	document, err := decodeStrictly[jsonCatalog]([]byte(text))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, diag.Diagnostics{diag.Errorf(r.source.At(max(int(syntax.Offset)-1, 0)), "invalid JSON: %v", err)}
	}
	if document.Params == nil {
		return nil, diag.Diagnostics{diag.Errorf(r.source.At(0), `not a catalog: there is no "params" list`).
			WithHint("write one with 'paramcat export'")}
	}
	if err != nil {
		return nil, diag.Diagnostics{diag.Errorf(r.source.At(0), "%v", err)}
	}
	c := &Catalog{
		Params:   readAll(r, document.Params, jsonParam.toParam),
		Groups:   readAll(r, document.Groups, placed[Group]),
		Presets:  readAll(r, document.Presets, jsonPreset.toPreset),
		Messages: readAll(r, document.Messages, placed[Message]),
		Others:   document.Others,

		Program:      readOne(r, document.Program, placed[Program]),
		Version:      readOne(r, document.Version, placed[Version]),
		Environment:  readOne(r, document.Environment, placed[Environment]),
		SettingsFile: readOne(r, document.SettingsFile, placed[SettingsFile]),
		Syntax:       readAll(r, document.Syntax, placed[Syntax]),
		Commands:     readAll(r, document.Commands, placed[Command]),
		Operands:     readAll(r, document.Operands, placed[Operands]),
		Sections:     readAll(r, document.Sections, placed[Section]),
		Constraints:  readAll(r, document.Constraints, placed[Constraint]),
		Shortcuts:    readAll(r, document.Shortcuts, jsonShortcut.toShortcut),
		Tunings:      readAll(r, document.Tunings, placed[Tuning]),
		Retirements:  readAll(r, document.Retirements, placed[Retirement]),
	}
	// Format versions 1 and 2 had no key for this, and went by a parameter that every GCC has.
	c.GCC = *cmp.Or(document.GCC, new(c.ByName()["max-inline-insns-single"] != nil))
	return c, r.problems.Err()
}

type jsonReader struct {
	source   *diag.Source
	problems diag.Diagnostics
}

// readAll finds each object's position by its text, since the decoder gives none.
func readAll[J, T any](r *jsonReader, objects []json.RawMessage, convert func(J, diag.Position) (T, error)) []T {
	var items []T
	offset := 0
	for _, object := range objects {
		offset += strings.Index(r.source.Text[offset:], string(object))
		pos := r.source.At(offset)
		offset += len(object)
		var item T
		decoded, err := decodeStrictly[J](object)
		if err == nil {
			item, err = convert(decoded, pos)
		}
		if err != nil && !r.problems.Full() {
			r.problems.Add(diag.Errorf(pos, "%v", err))
		}
		items = append(items, item)
	}
	return items
}

func readOne[J, T any](r *jsonReader, object json.RawMessage, convert func(J, diag.Position) (T, error)) *T {
	if isNull(object) {
		return nil
	}
	return &readAll(r, []json.RawMessage{object}, convert)[0]
}

// decodeStrictly refuses the keys that the decoder would pass over, or take in any case.
func decodeStrictly[J any](object json.RawMessage) (decoded J, err error) {
	var fields map[string]json.RawMessage
	err = json.Unmarshal(object, &fields)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return decoded, err
	}
	if err != nil {
		return decoded, errors.New("each definition must be a JSON object")
	}
	decoder := json.NewDecoder(strings.NewReader(string(object)))
	decoder.DisallowUnknownFields() // this reaches the objects inside
	err = decoder.Decode(&decoded)

	known := keysOf[J]()
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(known, key) {
			return decoded, fmt.Errorf("unknown key %.40q; the keys are %s", key, strings.Join(known, ", "))
		}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return decoded, fmt.Errorf("%q cannot be a %s", wrong.Field, wrong.Value)
	}
	return decoded, err
}

func keysOf[J any]() []string {
	var keys []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[J]()) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

func isNull(raw json.RawMessage) bool { return len(raw) == 0 || string(raw) == "null" }

// placed is for a statement that is its own form in JSON. Each has a Pos.
func placed[T any](item T, pos diag.Position) (T, error) { //nolint:unparam // readAll sets the signature
	reflect.ValueOf(&item).Elem().FieldByName("Pos").Set(reflect.ValueOf(pos))
	return item, nil
}

func (j jsonPreset) toPreset(pos diag.Position) (Preset, error) {
	when, err := ParseSettings(j.When)
	if err != nil {
		return Preset{}, err
	}
	sets, err := ParseSettings(j.Set)
	return Preset{when, sets, Place{j.Command, pos}}, err
}

func (j jsonShortcut) toShortcut(pos diag.Position) (Shortcut, error) {
	spellings, err := ParseSpellings(j.Spelling)
	s := Shortcut{Spellings: spellings, Help: j.Help, Advice: j.Advice, Group: j.Group, After: j.After, Place: Place{j.Command, pos}}
	err = cmp.Or(err, s.ParseMeaning(j.Set))
	return s, err
}
