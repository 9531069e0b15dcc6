package po

import "strings"

// Padding changes the lines of a msgstr without changing its text: each line
// of the string is indented, and empty lines follow. A tool that compares
// lines, as git does, then sees every one of them as edited.

// emptyLine adds nothing to the string before it.
const emptyLine = `""` + "\n"

const msgstrLine = "\nmsgstr"

// Padding returns the amount that [Entry.Padded] gave an entry, or 0.
func (e *Entry) Padding() int {
	_, msgstr, _ := strings.Cut(e.body, msgstrLine)
	return strings.Count(msgstr, "\n"+`""`)
}

// Padded returns a singular entry that is not obsolete, with padding.
func (e *Entry) Padded(amount int) *Entry {
	head, msgstr, _ := strings.Cut(formatBody(e.Message()), msgstrLine)
	indented := strings.ReplaceAll(msgstr, "\n\"", "\n"+strings.Repeat(" ", amount)+`"`)
	padded := *e
	padded.body = head + msgstrLine + indented + strings.Repeat(emptyLine, amount)
	padded.rewritten = true
	return &padded
}

// Wraps reports whether any of an entry's strings takes more than one line.
func (e *Entry) Wraps() bool { return strings.Contains(e.body, "\n\"") }

// blankDraft is stored for the empty msgstr of a draft whose msgid may wrap.
// Gettext's tools drop the fuzzy flag of an empty one. Git would then see only
// the first line of the msgid change, and join to it another branch's
// translation of the old English.
const blankDraft = " "

func storedText(m Message) string {
	if m.Text == "" && m.Fuzzy && m.Previous != nil && !m.Obsolete && len(Escape(m.ID)) > lineWidth-len(`msgid ""`) {
		return blankDraft
	}
	return m.Text
}

func (e *Entry) isBlankDraft() bool { return e.Text == blankDraft && (e.Fuzzy || e.Previous != nil) }
