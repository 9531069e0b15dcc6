package catalog

import "github.com/paramcat/paramcat/catalog/diag"

// A SettingsFile says which option names a file of settings to read.
type SettingsFile struct {
	Option string `json:"option"`
	Place
}

func (v *validator) checkSettingsFile(f *SettingsFile) {
	v.checkPlace(f.Place)
	if p := v.option(f.Pos, f.Option); p != nil && p.Kind != (String{}) {
		v.problems.Add(diag.Errorf(f.Pos, "%q cannot name a file, since it is not a string", p.Name))
	}
}
