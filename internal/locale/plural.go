package locale

import (
	"slices"
	"strings"
)

// pluralRules follows the gettext manual and, for languages that it does not
// list, the rules for whole numbers in the Unicode CLDR.
var pluralRules = []struct{ languages, rule string }{
	{"bo dz id ig ja jv km ko lo ms my su th vi wo yo yue zh", "nplurals=1; plural=0;"},
	{
		"af an ast az bg ca da de el en eo es et eu fi fo fur fy gl ha he hu ia it ka kk ku ky lb ml mn mr " +
			"nb ne nl nn no or ps pt rm so sq sv sw ta te tk tr ug ur uz xh yi",
		"nplurals=2; plural=(n != 1);",
	},
	{"ak am as bn fa fr gu hi hy kab kn ln mg oc pa pt_BR si ti wa zu", "nplurals=2; plural=(n > 1);"},
	{"is mk", "nplurals=2; plural=(n%10!=1 || n%100==11);"},
	{"fil tl", "nplurals=2; plural=(n%10==4 || n%10==6 || n%10==9);"},
	{"be bs hr ru sr uk", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"},
	{"cs sk", "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;"},
	{"pl", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"},
	{"lt", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"},
	{"lv", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);"},
	{"ro", "nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100>0 && n%100<20)) ? 1 : 2);"},
	{"ga", "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);"},
	{"dsb hsb sl", "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"},
	{"gd", "nplurals=4; plural=(n==1 || n==11) ? 0 : (n==2 || n==12) ? 1 : (n>2 && n<20) ? 2 : 3;"},
	{"mt", "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n==0 || (n%100>=3 && n%100<=10) ? 2 : n%100>=11 && n%100<=19 ? 3 : 4);"},
	{"cy", "nplurals=6; plural=(n<=3 ? n : n==6 ? 4 : 5);"},
	{"ar", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);"},
}

// PluralForms returns the value of the Plural-Forms header, or "" if the rule
// is not known. A guess would give users wrong forms.
func (t Tag) PluralForms() string {
	for _, name := range []Tag{t, t.Base()} {
		for _, r := range pluralRules {
			if slices.Contains(strings.Fields(r.languages), string(name)) {
				return r.rule
			}
		}
	}
	return ""
}
