package gen_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/gen/docgen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

const validator = `
import json, sys, jsonschema
schema = json.load(open("schema.json"))
jsonschema.Draft7Validator.check_schema(schema)
for line in open("settings.txt"):
    print(jsonschema.Draft7Validator(schema).is_valid(json.loads(line)))
`

func TestTheSchemaAcceptsWhatTheParserDoes(t *testing.T) {
	t.Parallel()
	b := generateEverything(t)
	files := []string{`{"disk": {"quota": 1}}`, `{"disk": {}}`, `{"disk": {"quota": -1}}`, `{"disk": {"size": 1}}`, `{"unknown": 1}`}
	for _, o := range b.model.Options {
		for value := range strings.FieldsSeq(`0 1 -1 2.0 0.5 1e3 true "1" "0x10" "1e2" "0.5" "true" "Quick" "oldest" ["a",1] [] [[]] {} null`) {
			files = append(files, fmt.Sprintf(`{%q: %s}`, o.Name, value))
		}
	}
	var requests []string
	for _, file := range files {
		requests = append(requests, request("run", "", "json:"+file))
	}
	b.buildGo(t)
	answers := b.ask(t, "go-driver.exe", requests)

	testenv.Write(t, b.dir, "schema.json", indented(t, docgen.JSONSchema(b.model.Reader(parser.Language{}))))
	testenv.Write(t, b.dir, "settings.txt", strings.Join(files, "\n"))
	for i, verdict := range strings.Fields(testenv.Run(t, b.dir, python(t, "jsonschema"), "-c", validator)) {
		isValid := verdict == "True"
		if !isValid && !isRefusal(answers[i]) || i < 5 && isValid && isRefusal(answers[i]) {
			t.Errorf("%s: the schema says %s, and the parser %s", files[i], verdict, answers[i])
		}
	}
}

// python returns the path of a Python that has a module.
func python(tb testing.TB, module string) string {
	tb.Helper()
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		name := filepath.Join(dir, "python3")
		if exec.CommandContext(tb.Context(), name, "-c", "import "+module).Run() == nil {
			return name
		}
	}
	testenv.Missing(tb, "Python with the module "+module)
	return ""
}

// indented encodes a value as JSON.
func indented[T any](tb testing.TB, value T) string {
	tb.Helper()
	text, err := json.MarshalIndent(value, "", "  ")
	testenv.Must(tb, err)
	return string(text) + "\n"
}
