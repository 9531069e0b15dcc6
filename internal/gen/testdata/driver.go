// The driver answers requests, one a line, as driver.c does. A request is a
// verb, a language and arguments, with tabs between them:
//
//	help LANGUAGE WIDTH     write the help
//	list LANGUAGE           describe every option
//	env VARIABLE VALUE      change the environment
//	run LANGUAGE STEP...    start from the defaults, and take some steps
//
// A step is "set:SETTING", "file:SETTING", "env:PREFIX", "text:LINE|LINE" with ^ for a tab, "write:", "all:"
// or, last, "parse:" and the arguments. The answer has any errors, the operands, and every value that
// is not a default. The language "env" is the environment's. Each answer ends
// with a form feed.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strconv"
	"strings"

	"driver/params"
)

var out = bufio.NewWriter(os.Stdout)

func main() {
	defer out.Flush()
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		answer(strings.Split(in.Text(), "\t"))
		out.WriteString("\f")
	}
}

func answer(fields []string) {
	lang := params.ParseLanguage(fields[1])
	if fields[1] == "env" {
		lang = params.LanguageFromEnv(os.Getenv)
	}
	switch {
	case fields[0] == "help":
		width, _ := strconv.Atoi(fields[2])
		params.WriteHelp(out, lang, width)
	case fields[0] == "list":
		list()
	case fields[0] == "env" && fields[2] == "(unset)":
		os.Unsetenv(fields[1])
	case fields[0] == "env":
		os.Setenv(fields[1], fields[2])
	default:
		run(fields[2:], lang)
	}
}

func list() {
	p := params.Defaults()
	for _, o := range p.ListOptions(params.LanguageFromEnv(os.Getenv)) {
		fmt.Fprintf(out, "%s\n%s\n", o.Help, o.Default)
		fmt.Fprintf(out, "%s=%s %s %s %s%s %s%s [%s]%s\n", o.Name, valueOf(&p, o), o.Kind, o.Group,
			mark(o.MinExcluded, ">"), o.Min, mark(o.MaxExcluded, "<"), o.Max, strings.Join(o.Values, "|"), mark(o.Hidden, " hidden"))
	}
}

// valueOf gives even a secret, as the C driver does.
func valueOf(p *params.Params, o params.Info) string {
	if o.Value != "***" {
		return o.Value
	}
	value, _ := p.Get(o.Name)
	return value
}

func mark(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

func run(steps []string, lang params.Language) {
	p := params.Defaults()
	for i, step := range steps {
		verb, text, _ := strings.Cut(step, ":")
		name, value, _ := strings.Cut(text, "=")
		switch verb {
		case "set":
			report(p.Set(text), lang)
		case "file":
			report(p.SetFromMap(map[string]any{name: value}), lang)
		case "text":
			report(p.SetFromText(strings.NewReplacer("|", "\n", "^", "\t").Replace(text)), lang)
		case "write":
			p.WriteSettings(out)
		case "all":
			p.WriteAllSettings(out)
		case "json": // only Go has this step
			var settings map[string]any
			json.Unmarshal([]byte(text), &settings)
			report(p.SetFromMap(settings), lang)
		case "env":
			report(p.SetFromEnv(text, os.Getenv), lang)
		}
		if verb == "parse" {
			operands, err := p.Parse(steps[i+1:])
			if checker, has := any(&p).(interface{ CheckSettings() error }); has && err == nil {
				err = checker.CheckSettings()
			}
			report(err, lang)
			if err != nil {
				break
			}
			if command := reflect.ValueOf(p).FieldByName("Command"); command.IsValid() && !command.IsZero() {
				fmt.Fprintf(out, "[%v]\n", command)
			}
			for _, operand := range operands {
				fmt.Fprintf(out, "<%s>\n", operand)
			}
			break
		}
	}
	if warner, has := any(&p).(interface {
		WriteWarnings(io.Writer, params.Language) error
	}); has {
		warner.WriteWarnings(out, lang)
	}
	for _, o := range p.ListOptions(params.Language{}) {
		if o.Origin != params.SetByDefault || valueOf(&p, o) != o.Default {
			fmt.Fprintf(out, "%s=%s@%d\n", o.Name, valueOf(&p, o), o.Origin)
		}
	}
}

func report(err error, lang params.Language) {
	var e *params.Error
	if errors.As(err, &e) {
		fmt.Fprintf(out, "error %d\n", e.Kind)
		fmt.Fprintf(out, "status %d\n", params.ExplainError(e, out, out, lang, 60))
	}
}
