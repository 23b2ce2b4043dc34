package objc

import (
	_ "embed"
	"strings"
	"sync"
)

const rootClass = "NSObject"

//go:embed superclasses.txt
var superclassTable string

var superclasses = sync.OnceValue(func() map[string]string {
	of := map[string]string{}
	for line := range strings.Lines(superclassTable) {
		if superclass, classes, found := strings.Cut(line, ":"); found && line[0] != '#' {
			for class := range strings.FieldsSeq(classes) {
				of[class] = superclass
			}
		}
	}
	return of
})

// superclassOf is "" for a class of a library that descends straight from the root, or is not known.
func superclassOf(class string) string {
	if rest, isMutable := strings.CutPrefix(class, "NSMutable"); isMutable {
		return "NS" + rest
	}
	return superclasses()[class]
}
