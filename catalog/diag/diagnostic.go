// Package diag describes problems in input files: where each is, what is wrong,
// and how to mend it.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
)

// Severity says whether a diagnostic stops the work.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Code names a kind of finding, so that it can be filtered or silenced.
type Code string

// A Diagnostic is one problem in an input.
type Diagnostic struct {
	Position
	Severity Severity `json:"severity"`
	Code     Code     `json:"code,omitempty"`
	Message  string   `json:"message"`
	Hint     string   `json:"hint,omitempty"` // a way to mend it
}

// Errorf returns a diagnostic of severity [Error].
func Errorf(pos Position, format string, args ...any) Diagnostic {
	return Diagnostic{Position: pos, Severity: Error, Message: fmt.Sprintf(format, args...)}
}

// Warningf returns a diagnostic of severity [Warning].
func Warningf(pos Position, code Code, format string, args ...any) Diagnostic {
	return Diagnostic{Position: pos, Severity: Warning, Code: code, Message: fmt.Sprintf(format, args...)}
}

// WithHint returns the diagnostic with a way to mend it.
func (d Diagnostic) WithHint(format string, args ...any) Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// WithSuggestion returns the diagnostic with a hint of what was probably meant, unless that is "".
func (d Diagnostic) WithSuggestion(meant string) Diagnostic {
	if meant == "" {
		return d
	}
	return d.WithHint("did you mean %s?", meant)
}

// WithCode returns the diagnostic with a code.
func (d Diagnostic) WithCode(code Code) Diagnostic {
	d.Code = code
	return d
}

// Error returns "file:line:column: severity: message".
func (d Diagnostic) Error() string {
	s := string(d.Severity) + ": " + d.Message
	if d.File == "" {
		return s
	}
	return d.String() + ": " + s
}

// Diagnostics is every problem that one run found.
type Diagnostics []Diagnostic

// MaxDiagnostics is how many problems a reader reports before it gives up on
// a file, which by then is probably not in the expected format.
const MaxDiagnostics = 200

// Add appends the diagnostics in err. Any other error becomes one with no
// position, and nil adds nothing.
func (ds *Diagnostics) Add(err error) {
	if err == nil {
		return
	}
	if list, ok := errors.AsType[Diagnostics](err); ok {
		*ds = append(*ds, list...)
		return
	}
	d, ok := errors.AsType[Diagnostic](err)
	if !ok {
		d = Errorf(Position{}, "%v", err)
	}
	*ds = append(*ds, d)
}

// Full reports whether a reader should stop looking for more problems.
func (ds Diagnostics) Full() bool { return len(ds) >= MaxDiagnostics }

// Sorted returns the diagnostics with errors first, and then by position.
func (ds Diagnostics) Sorted() Diagnostics {
	return slices.SortedStableFunc(slices.Values(ds), func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Severity, b.Severity),
			cmp.Compare(a.File, b.File),
			cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Column, b.Column),
		)
	})
}

// Err returns the errors among the diagnostics, sorted, or nil if there are
// only warnings.
func (ds Diagnostics) Err() error {
	errs := slices.DeleteFunc(ds.Sorted(), func(d Diagnostic) bool { return d.Severity != Error })
	if len(errs) == 0 {
		return nil
	}
	return errs
}

// Error returns one line for each diagnostic.
func (ds Diagnostics) Error() string { return strings.Join(lists.Map(ds, Diagnostic.Error), "\n") }
