kind: setting
rules:
  - {from: [os, syscall], call: [Getenv, LookupEnv], uses: '${1}', detail: env}
  - {from: [github.com/urfave/cli], call: [EnvVars], uses: '${args}', detail: env}
  - &viper
    from: [github.com/spf13/viper]
    on: [., Viper, New, GetViper]
    call: [Get, GetBool, GetDuration, 'GetFloat*', 'GetInt*', 'GetUint*', 'GetString*', GetTime, IsSet, Sub, UnmarshalKey]
    uses: '${1}'
    detail: config
    quiet: true
  - <<: *viper
    uses: '${calls.SetEnvPrefix.1:upper:replace(-,_):suffix(_)|""}${1:upper:replace(-,_):replace(.,_)}'
    detail: env
    when: {'${calls.AutomaticEnv:name}': ['*']}
  - {from: [github.com/spf13/viper], on: [., Viper, New], call: [BindEnv], uses: '${2}', detail: env}
  - {from: [github.com/knadh/koanf], on: [Koanf, New], call: [Get, 'String*', 'Int*', Bool, Duration, Unmarshal],
     uses: '${1}', detail: config}
  - {kind: translation, from: ['*'], call: [T, Tr], uses: '${1}', quiet: true}
