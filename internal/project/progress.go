package project

import (
	"slices"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/translate"
)

// Progress is how far one language has come. Wherever coverage is shown or
// required, it counts only the project's own texts.
type Progress struct {
	Own      Count
	Messages Count // the parser's
	Texts    []Text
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

// A Text is something to translate, and its translation.
type Text struct {
	English translate.Text
	translate.Translation
	// One of the parser's messages may come with paramcat, or from a translator of a related language.
	Shipped bool
	From    locale.Tag
}

// Progress returns the state of every text in a language.
func (p *Project) Progress(d *Document) Progress {
	var progress Progress
	fillIn := p.fallbackFor(d.Lang)
	for _, english := range p.Texts {
		t := Text{English: english, Translation: d.Sheet.Find(english)}
		count := &progress.Own
		if english.IsParsers() {
			count = &progress.Messages
			t = fillIn(t)
		}
		count.add(t.State)
		progress.Texts = append(progress.Texts, t)
	}
	return progress
}

// fallbackFor returns a function that gives a missing message of the parser's what a language's users get.
func (p *Project) fallbackFor(lang locale.Tag) func(Text) Text {
	sheets := p.sheets()
	chain := slices.DeleteFunc(lang.Fallbacks(), func(tag locale.Tag) bool { return sheets[tag] == nil })
	phrases := make(map[locale.Tag]map[string]string)
	for _, tag := range chain {
		phrases[tag] = gen.Phrases(tag, sheets)
	}
	return func(t Text) Text {
		i := slices.IndexFunc(chain, func(tag locale.Tag) bool { return phrases[tag][t.English.Key.ID] != "" })
		if t.State != translate.Missing || i < 0 {
			return t
		}
		t.State = translate.Translated
		t.Text = phrases[chain[i]][t.English.Key.ID]
		t.From = chain[i]
		t.Shipped = sheets[t.From].Find(t.English).Text == ""
		return t
	}
}

// TextNoun returns what to call one of the project's own texts.
func (p *Project) TextNoun() string {
	onlyHelp := !slices.ContainsFunc(p.Texts, func(t translate.Text) bool { return t.Role != translate.Help && !t.IsParsers() })
	if onlyHelp && !p.features()[feature.Options] {
		return "parameter"
	}
	return "text"
}
