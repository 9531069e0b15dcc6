package optimizer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/optimizer/input"
	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
)

// A Report says where the time went, and which limits held a pass back.
type Report struct {
	Steps  []Step
	Limits []Limit

	params params.Params
}

// A message is one of the generated functions that give a text in any language.
type message = func(params.Language) string

// A Step is one run of a pass.
type Step struct {
	Pass          message
	Time          time.Duration
	Before, After int // instructions in the program
	Slowest       string
}

// A Limit is a parameter that stopped a pass.
type Limit struct {
	Param    string
	Hits     int
	Function string // where the limit was first hit
	Wanted   int    // a value that would go further
}

// hit notes that a limit held a pass back. A limit of 0 is a choice, not a surprise.
func (o *optimizer) hit(param string, f *ir.Func, wanted int) {
	if value, _ := o.Get(param); value == "0" {
		return
	}
	i := slices.IndexFunc(o.report.Limits, func(l Limit) bool { return l.Param == param })
	if i < 0 {
		i = len(o.report.Limits)
		o.report.Limits = append(o.report.Limits, Limit{param, 0, f.Name, wanted})
	}
	o.report.Limits[i].Hits++
}

// Text returns the report as two tables.
func (r *Report) Text(lang params.Language) string {
	milliseconds := func(d time.Duration) string { return fmt.Sprintf("%.2f", d.Seconds()*1000) }
	passes := [][]string{{params.MsgPass(lang), params.MsgMilliseconds(lang), params.MsgBefore(lang), params.MsgAfter(lang), params.MsgSlowest(lang)}}
	var total time.Duration
	for _, s := range r.Steps {
		passes = append(passes, []string{s.Pass(lang), milliseconds(s.Time), strconv.Itoa(s.Before), strconv.Itoa(s.After), "@" + s.Slowest})
		total += s.Time
	}
	text := table(append(passes, []string{params.MsgTotal(lang), milliseconds(total)}), 1, 2, 3) + "\n"
	if len(r.Limits) == 0 {
		return text + params.MsgNoLimits(lang) + "\n"
	}
	limits := [][]string{{params.MsgLimit(lang), params.MsgHits(lang), params.MsgFirstIn(lang), params.MsgRaise(lang)}}
	for _, l := range r.Limits {
		value, _ := r.params.Get(l.Param)
		setting := l.Param + "=" + strconv.Itoa(l.Wanted)
		advice := "--param " + setting
		trial := r.params
		if err := trial.Set(setting); err != nil {
			advice = params.MsgAtMaximum(lang)
		}
		limits = append(limits, []string{l.Param + "=" + value, strconv.Itoa(l.Hits), "@" + l.Function, advice})
	}
	return text + table(limits, 1)
}

// table aligns by terminal cells, which text/tabwriter cannot.
func table(rows [][]string, numeric ...int) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i := range row {
			row[i] = input.Printable(row[i])
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if slices.Contains(numeric, i) {
				row[i] = padding + cell
			} else {
				row[i] = cell + padding
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(row, "  "), " ") + "\n")
	}
	return out.String()
}
