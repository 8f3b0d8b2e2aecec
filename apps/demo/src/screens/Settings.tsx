import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { Notice } from '../controls/Notice.js'
import { Page } from '../controls/Page.js'
import { Switch } from '../controls/Switch.js'
import { PRESETS, versionNamed, VERSIONS } from '../game/versions.js'
import { StorageNotice } from '../replays/StorageNotice.js'
import { changeParams, useRoute } from '../routing/route.js'
import { LANGUAGES, THEMES, type Language } from '../settings/format.js'
import { HandlingSliders } from '../settings/HandlingSliders.js'
import { KeyBindings } from '../settings/KeyBindings.js'
import { changeSettings, setControls, useSettingsStore } from '../settings/settings.js'
import { useText, useTextStore } from '../text/text.js'

const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  ru: 'Русский',
}

export function Settings(): ReactElement {
  const { settings: text, screens, versions, loadFailed } = useText()
  const languageError = useTextStore((state) => state.error)
  const { settings, problem } = useSettingsStore()
  const version = versionNamed(useRoute().params.version)
  const controls = settings.controls[version] ?? {}
  return (
    <Page title={screens.settings}>
      {problem && <StorageNotice problem={problem} onDiscard={() => changeSettings({})} />}
      <div className="settings">
        <section className="card stack">
          <h2>{text.general}</h2>
          <Choice
            legend={text.theme}
            values={THEMES}
            value={settings.theme}
            onChange={(theme) => changeSettings({ theme })}
            columns={2}
          >
            {(theme) => text.themes[theme]}
          </Choice>
          <Choice
            legend={text.language}
            values={LANGUAGES}
            value={settings.language}
            onChange={(language) => changeSettings({ language })}
            columns={2}
          >
            {(language) => <span lang={language}>{LANGUAGE_NAMES[language]}</span>}
          </Choice>
          <small>{text.translations}</small>
          {languageError !== undefined && <Notice cause={languageError}>{loadFailed}</Notice>}
          <Switch
            label={text.patterns}
            detail={text.patternsHelp}
            isOn={settings.patterns}
            onChange={(patterns) => changeSettings({ patterns })}
          />
          <Switch
            label={text.sound}
            detail={text.soundHelp}
            isOn={settings.sound}
            onChange={(sound) => changeSettings({ sound })}
          />
        </section>
        <section className="card controls">
          <div className="stack">
            <h2>{text.controls}</h2>
            <label className="row">
              {text.controlsFor}
              <select
                value={version}
                onChange={(event) => changeParams({ version: event.target.value })}
              >
                {VERSIONS.map((name) => (
                  <option key={name} value={name}>
                    {versions[name].name}
                  </option>
                ))}
              </select>
            </label>
            <HandlingSliders version={version} controls={controls} />
            {PRESETS[version].rules.kicks && (
              <Switch
                label={text.halfTurns}
                detail={text.halfTurnsHelp}
                isOn={controls.halfTurns ?? false}
                onChange={(halfTurns) => setControls(version, { ...controls, halfTurns })}
              />
            )}
            <button className="button" onClick={() => setControls(version, {})}>
              {text.reset}
            </button>
          </div>
          <KeyBindings key={version} version={version} controls={controls} />
        </section>
      </div>
    </Page>
  )
}
