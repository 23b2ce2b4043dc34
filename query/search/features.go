package search

// Feature is one piece of evidence that a symbol is what a question is after.
// After changing this list, fit the weights again: see bench/fit.
type Feature int

// The features of a symbol's file. A match is BM25, as a share of the best that any file has.
const (
	fileText Feature = iota
	fileTextInTitle
	fileTextInLead
	fileTextChatter
	fileName
	fileNameInTitle
	folderName
	folderNameInTitle
	// declaredNames matches the names of all that the file declares.
	declaredNames
	fileLines
	// fileCalls is the number of calls that it makes. A file that makes none only declares.
	fileCalls
	makesNoCalls
	// The question may give the file's path, its dotted module, its bare name, or the names of its symbols.
	pathNamed
	moduleNamed
	stemNamed
	declaresNamed
	fileInTrace
	// The traits of a file count only if the question does not ask for such files.
	generatedFile
	vendoredFile
	unparsedFile
	manifestFile
	sideFolder
	// changedOften and changedLately come from the newest commits.
	changedOften
	changedLately
	changedAlike

	// The features of a symbol's words.
	text
	textInTitle
	textInCode
	name
	nameInTitle
	owner
	ownerInTitle
	doc
	relatedText
	relatedName
	// allFields is BM25F: a word counts once, by the best place in which the symbol or its path has it.
	allFields
	allFieldsInTitle
	allFieldsInLead
	allFieldsChatter
	// coverage is the share of the question that the symbol has, and nameCoverage the reverse for its name.
	coverage
	nameCoverage
	wholeName
	// mayBeNamed is for a word of the question that has the hash of the symbol's name.
	mayBeNamed
	inTrace
	innermostFrame
	isFile
	isType
	isData
	isTest
	textSize
	textSizeSquared

	// The features of a symbol's source and record.
	wordPairs
	wordPairsInTitle
	identifiers
	wordPairsInName
	phrases
	// quotedLine is the largest share of one line or string of the question that the source repeats.
	quotedLine
	named
	namedInTitle
	namedWithOwner
	namedAsWord
	ownerNamed
	ownerNamedInTitle
	lines
	userFiles
	isLocal
	isExported
	isConstructor
	isAbstract
	isEntry
	isDocumented
	callsMade
	branches

	// The features of a symbol's place in the graph. Each is the likelihood, by the
	// passes before, of the symbols that stand so to it.
	calledByHits
	reachedFromHits
	calledByNamed
	reachedFromNamed
	callsHits
	leadsToHits
	betweenHits
	namesakeOfHits
	ownerOfHits
	besideHits
	inheritedByNamed
	fileOfHits
	fileReached
	fileImported
	fileUsesHits
	fileChangedWithHits
	fileNamedLikeHits
	bestOfFile
	folderOfHits
	usedByTests
	fileUsedByTests
	fileNamedByTests
	namedByDocs
	fileNamedByDocs

	// FeatureCount is the number of features.
	FeatureCount
)

// PassEnds holds the feature that follows the last of each pass.
var PassEnds = [...]Feature{wordPairs, calledByHits, FeatureCount}

// Vector has a value, or a weight, for each feature.
type Vector [FeatureCount]float32

// sum weighs the features from first up to end.
func (v *Vector) sum(weights *Vector, first, end Feature) (score float32) {
	for f := first; f < end; f++ {
		score += v[f] * weights[f]
	}
	return score
}

// Kind is a sort of question, which has weights of its own.
type Kind int

// The kinds of question.
const (
	// Lookup is a sentence that asks where something is.
	Lookup Kind = iota
	// Flow is a sentence that asks how one thing leads to another.
	Flow
	// Report is a longer text: an issue, a stack trace, a failing test or a commit message.
	Report
	// KindCount is the number of kinds.
	KindCount
)

func WeightsOf(kind Kind) *Vector {
	var v Vector
	for f := range v {
		v[f] = weights[f][kind]
	}
	return &v
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
