package catalog_test

import (
	"fmt"
	"log"
	"os"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

func ExampleDiff() {
	before := &catalog.Catalog{Params: []catalog.Param{
		{Name: "depth", Kind: catalog.Int{}, Help: "How deep to search.", Default: "8"},
		{Name: "width", Kind: catalog.Int{}, Help: "How wide to search.", Default: "2"},
	}}
	after := &catalog.Catalog{Params: []catalog.Param{
		{Name: "max-depth", Kind: catalog.Int{}, Help: "How deep to search.", Default: "8"},
		{Name: "width", Kind: catalog.Int{}, Help: "How wide to search.", Default: "4"},
	}}
	for _, change := range catalog.Diff(before, after) {
		fmt.Println(change.Name, change.Kind, change.Breaking, change.Fields)
	}
	// Output:
	// depth renamed true []
	// width changed false [{default  2 4 false}]
}

func ExampleCatalog_Validate() {
	c := &catalog.Catalog{Params: []catalog.Param{{
		Name: "schedule", Kind: catalog.Enum{Choices: []string{"static", "guided"}}, Default: "auto",
		Pos: diag.Position{File: "params.def", Line: 3},
	}}}
	fmt.Println(c.Validate())
	// Output: params.def:3: error: the default "auto" of "schedule" is not one of its choices
}

func ExampleCatalog_WriteJSON() {
	c := &catalog.Catalog{Params: []catalog.Param{
		{Name: "max-depth", Symbol: "PARAM_MAX_DEPTH", Kind: catalog.Int{}, Help: "How deep to search.", Default: "8"},
	}}
	if err := c.WriteJSON(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"params": [
	//   {"name":"max-depth","symbol":"PARAM_MAX_DEPTH","kind":"int","help":"How deep to search.","default":8,"min":0,"max":null}
	// ]}
}
