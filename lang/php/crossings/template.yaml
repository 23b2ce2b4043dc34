kind: template
rules:
  - {global: true, call: [view], uses: '${1:replace(.,/)}'}
  - {from: [Illuminate], global: true, on: [View, view], call: [make], uses: '${1:replace(.,/)}'}
  - {from: [Illuminate], global: true, on: ['**'], call: [view, markdown], uses: '${1:replace(.,/)}', quiet: true}
  - {from: [Illuminate], global: true, on: [Route], call: [view], uses: '${2:replace(.,/)}'}
  - {from: [Illuminate], on: ['**'], call: [Content], uses: '${arg.view:replace(.,/)|arg.markdown:replace(.,/)}'}
  - from: ['*']
    call: [render, renderView, renderForm, renderBlock, display, htmlTemplate, textTemplate]
    uses: ${1}
    when: {'${1}': ['*.twig']}
  - {from: [Symfony, Sensio], on: ['**'], annotation: [Template], uses: '${1}'}

  - {kind: template function, from: [Twig], on: ['**'], call: [TwigFilter, TwigFunction], provides: '${1}', handler: '${2}'}
  - {kind: template function, from: [Twig], on: ['**'], annotation: [AsTwigFilter, AsTwigFunction], provides: '${1|arg.name}'}

  - {kind: page, from: [Inertia], on: ['**'], call: [render], uses: '${1}'}
  - {kind: page, global: true, call: [inertia], uses: '${1}'}
  - {kind: page, from: [Illuminate], global: true, on: [Route], call: [inertia], uses: '${2}'}
