package project

import (
	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/tables"
	"github.com/paramcat/paramcat/internal/translate"
)

// Progress is how far one language has come.
type Progress struct {
	Parameters Count
	Messages   Count // the parser's own
	Texts      []Text
}

// A Count is a number of texts, by state.
type Count struct {
	Total       int `json:"total"`
	Translated  int `json:"translated"`
	NeedsReview int `json:"needs_review"`
	Missing     int `json:"missing"`
}

// Percent returns the share that is translated.
func (c Count) Percent() float64 {
	if c.Total == 0 {
		return 100
	}
	return float64(100*c.Translated) / float64(c.Total)
}

// WholePercent rounds down, so that 100 means that all is done.
func (c Count) WholePercent() int { return int(c.Percent()) }

func (c *Count) add(state translate.State) {
	c.Total++
	switch state {
	case translate.Translated:
		c.Translated++
	case translate.NeedsReview:
		c.NeedsReview++
	case translate.Missing:
		c.Missing++
	}
}

// A Text is the help of a parameter, or a message of the parser's.
type Text struct {
	translate.Translation
	Name    string
	Param   *catalog.Param // nil for a message
	English string
	Note    string // the default and the range, or where the message shows
	Shipped bool   // the translation comes with paramcat
}

// Progress returns the state of every text in a language.
func (p *Project) Progress(d *Document) Progress {
	var progress Progress
	view := p.View(d)
	for i := range p.Catalog.Params {
		if param := &p.Catalog.Params[i]; translate.Translatable(param) {
			t := Text{Translation: view.Help(param), Name: param.Name, Param: param, English: param.Help, Note: translate.Describe(param)}
			progress.Texts = append(progress.Texts, t)
			progress.Parameters.add(t.State)
		}
	}
	shipped := tables.Phrases(d.Lang, map[locale.Tag]*translate.View{})
	for _, message := range messages.All() {
		t := Text{Translation: view.Message(message), Name: message.Name, English: message.English, Note: message.Note}
		if t.Shipped = t.State == translate.Missing && shipped[message.English] != ""; t.Shipped {
			t.State, t.Text = translate.Translated, shipped[message.English]
		}
		progress.Texts = append(progress.Texts, t)
		progress.Messages.add(t.State)
	}
	return progress
}
