package status

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/internal/translate"
)

const (
	narrowestBar = 5
	widestBar    = 30
)

// Text returns a table with a bar for each language, and then what is left to do.
func (r *Report) Text(width int, paint terminal.Painter) string {
	if len(r.Languages) == 0 {
		return "The project has no languages yet. Add one with 'paramcat update --add LANG'.\n"
	}
	var out strings.Builder
	r.writeTable(&out, width, paint)
	var unfinished []string
	for _, l := range r.Languages {
		if left := l.Messages.Total - l.Messages.Translated; left > 0 {
			unfinished = append(unfinished, fmt.Sprintf("%s (%d)", l.Tag, left))
		}
	}
	if len(unfinished) > 0 {
		fmt.Fprintf(&out, "\nThe parser's own messages are counted apart. Still to do: %s\n", strings.Join(unfinished, ", "))
	}
	for i := range r.Languages {
		r.Languages[i].writeTodo(&out, paint)
		r.Languages[i].writeSuggestions(&out, paint)
	}
	return out.String()
}

const (
	heading = "Language"
	figures = "  Done  Translated  Review  Missing"
)

// labels gives each language's name too, where there is room.
func (r *Report) labels(width int) []string {
	tagWidth := len("zh_CN")
	for _, l := range r.Languages {
		tagWidth = max(tagWidth, len(l.Tag))
	}
	var labels []string
	for _, l := range r.Languages {
		label := fmt.Sprintf("%-*s  %s", tagWidth, l.Tag, l.Name)
		if len(label)+len(figures)+2+narrowestBar > width {
			label = string(l.Tag)
		}
		labels = append(labels, label)
	}
	return labels
}

func (r *Report) writeTable(out *strings.Builder, width int, paint terminal.Painter) {
	labels := r.labels(width)
	labelWidth := len(heading)
	for _, label := range labels {
		labelWidth = max(labelWidth, uniseg.StringWidth(label))
	}
	barWidth := min(max(width-labelWidth-len(figures)-2, narrowestBar), widestBar)
	fmt.Fprintln(out, paint.Paint(terminal.Bold, fmt.Sprintf("%-*s%s", labelWidth+2+barWidth, heading, figures)))
	for i, l := range r.Languages {
		fmt.Fprintf(out, "%-*s  %s  %3d%%  %10d  %6d  %7d\n", labelWidth, labels[i], bar(l.Count, barWidth, paint),
			l.WholePercent(), l.Translated, l.NeedsReview, l.Missing)
	}
}

// bar is in ASCII, and reads without colour. It is full only when all is done.
func bar(c project.Count, width int, paint terminal.Painter) string {
	room := width - len("[]")
	done := room
	review := 0
	if c.Total > 0 {
		done = c.Translated * room / c.Total
		review = min((c.NeedsReview*room+c.Total-1)/c.Total, room-done)
	}
	return "[" + paint.Paint(terminal.Green, strings.Repeat("#", done)) + paint.Paint(terminal.Yellow, strings.Repeat("~", review)) +
		paint.Paint(terminal.Faint, strings.Repeat(".", room-done-review)) + "]"
}

func (t *Todo) label() string {
	if t.Message {
		return "the parser's message " + strconv.Quote(t.English)
	}
	return t.Name
}

func (l *Language) writeTodo(out *strings.Builder, paint terminal.Painter) {
	if len(l.Todo) > 0 {
		out.WriteByte('\n')
	}
	for _, todo := range l.Todo {
		state := paint.Paint(terminal.Red, "missing:")
		if todo.State == translate.NeedsReview {
			state = paint.Paint(terminal.Yellow, "needs review:")
		}
		fmt.Fprintf(out, "%s: %s %s\n", terminal.Safe(todo.String()), state, todo.label())
	}
	if l.Stale {
		fmt.Fprintf(out, "\n%s is not up to date with the sources; run 'paramcat update'.\n", terminal.Safe(l.File))
	}
}

func (l *Language) writeSuggestions(out *strings.Builder, paint terminal.Painter) {
	if len(l.Suggestions) > 0 {
		out.WriteByte('\n')
	}
	for _, s := range l.Suggestions {
		fmt.Fprintf(out, "%s: %s %s\n", terminal.Safe(s.String()), paint.Paint(terminal.Yellow, "suggestion:"), s.Name)
		fmt.Fprintf(out, "    now:       %s\n", terminal.Safe(s.Current))
		fmt.Fprintf(out, "    suggested: %s\n", terminal.Safe(s.Suggested))
	}
}
