// Package english inflects the nouns from which Rails and Laravel derive the names of classes and parameters.
package english

import "strings"

// endings pairs singular and plural, the exceptions before the rules that they break.
const endings = "person:people woman:women child:children movie:movies cookie:cookies series:series species:species news:news " +
	"status:statuses alias:aliases campus:campuses bonus:bonuses bus:buses quiz:quizzes analysis:analyses index:indices " +
	"shelf:shelves life:lives hero:heroes medium:media cache:caches ay:ays ey:eys oy:oys uy:uys y:ies ss:sses x:xes ch:ches sh:shes"

// Singular leaves a noun that is singular already as it is.
func Singular(noun string) string {
	for pair := range strings.FieldsSeq(endings) {
		one, many, _ := strings.Cut(pair, ":")
		if stem, has := strings.CutSuffix(noun, many); has {
			return stem + one
		} else if strings.HasSuffix(noun, one) {
			return noun
		}
	}
	return strings.TrimSuffix(noun, "s")
}

// Plural leaves a noun that is plural already as it is.
func Plural(noun string) string {
	for pair := range strings.FieldsSeq(endings) {
		one, many, _ := strings.Cut(pair, ":")
		if strings.HasSuffix(noun, many) {
			return noun
		} else if stem, has := strings.CutSuffix(noun, one); has {
			return stem + many
		}
	}
	return strings.TrimSuffix(noun, "s") + "s"
}
