import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { Notice } from '../controls/Notice.js'
import { Page } from '../controls/Page.js'
import { Switch } from '../controls/Switch.js'
import { SkinChoice } from '../game/SkinChoice.js'
import { InstallOffer } from '../install/InstallOffer.js'
import { StorageNotice } from '../storage/StorageNotice.js'
import { ControlSettings } from '../settings/ControlSettings.js'
import { LANGUAGES, THEMES, type Language } from '../settings/format.js'
import { changeSettings, useSettingsStore } from '../settings/settings.js'
import { useText, useTextStore } from '../text/text.js'

const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  ru: 'Русский',
}

export function Settings(): ReactElement {
  const { settings: text, screens, loadFailed } = useText()
  const languageError = useTextStore((state) => state.error)
  const { settings, problem } = useSettingsStore()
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
            look="tiles"
          >
            {(theme) => text.themes[theme]}
          </Choice>
          <SkinChoice
            value={settings.skin ?? 'default'}
            onChange={(skin) => changeSettings({ skin })}
          />
          <small>{text.classicsKeepLook}</small>
          <Choice
            legend={text.language}
            values={LANGUAGES}
            value={settings.language}
            onChange={(language) => changeSettings({ language })}
            look="tiles"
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
        <ControlSettings />
        <InstallOffer />
      </div>
    </Page>
  )
}
