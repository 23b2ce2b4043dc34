package ask

import (
	"strings"
	"testing"
)

func TestIntents(t *testing.T) {
	for question, want := range map[string]string{
		"Who calls `save`?":                           "callers save",
		"show me all callers of Cart.add":             "callers Cart.add",
		"where is the parse_url function used":        "callers parse_url",
		"which modules import requests":               "callers requests",
		"who calls save in this repo":                 "callers save",
		"who writes to the orders table":              "writers orders",
		"which functions read users.email":            "readers users.email",
		"what does main call":                         "callees main",
		"which functions are called by run()":         "callees run",
		"what are the subclasses of Pool":             "subtypes Pool",
		"which types implement the Reader interface":  "subtypes Reader",
		"classes that extend Base":                    "subtypes Base",
		"what inherits from Base":                     "subtypes Base",
		"what does Child inherit from":                "bases Child",
		"how does main reach db.Open":                 "path main db.Open",
		"path from a to b":                            "",
		"call path from start to stop":                "path start stop",
		"what would break if we renamed Cart.total":   "impact Cart.total",
		"what is the impact of changing save":         "impact save",
		"which tests cover Cart.add":                  "tests Cart.add",
		"which tests call save":                       "tests save",
		"what does this project do?":                  "overview",
		"give me an overview of the codebase":         "overview",
		"what are the god nodes":                      "central",
		"which cache backends extend Base":            "subtypes Base",
		"what mixes in Comparable":                    "subtypes Comparable",
		"which protocols does Cart conform to":        "bases Cart",
		"what are all the places that call save":      "callers save",
		"list everything that depends on save":        "callers save",
		"does anything call save":                     "callers save",
		"if I change save, what breaks?":              "impact save",
		"what happens when calling save":              "",
		"who calls the password validator":            "",
		"what is the code that parses dates":          "",
		"how does the server use threads to scale up": "",
	} {
		var got []string
		if intents := intentsOf(question); len(intents) > 0 {
			got = append(got, string(intents[0].kind))
			for _, subject := range intents[0].subjects {
				got = append(got, subject.text)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q reads as %q, want %q", question, got, want)
		}
	}
}

func TestCheckRefusesWhatIsNoQuestion(t *testing.T) {
	for question, want := range map[string]string{
		" \n": "empty", "\x00\x01\xe9": "empty", strings.Repeat("word ", MaxQuestion): "longer than 256 KB",
	} {
		if err := Check(question); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check(%.20q) = %v, want %q in it", question, err, want)
		}
	}
}
