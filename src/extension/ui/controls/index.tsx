import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  onClick(): unknown;
  look?: string;
  icon?: IconName;
  /** Names a button that has only an icon. */
  title?: string;
  describedBy?: string;
  disabled?: boolean;
  /** For a button whose second press undoes its first: a double click counts as one. */
  isToggle?: boolean;
  children?: ComponentChildren;
}

/** A disabled button stays focusable, so that the keyboard doesn't lose its place when one is used up. */
export function Button(props: ButtonProps): VNode {
  const { onClick, look = '', icon, title, describedBy, disabled, isToggle, children } = props;
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={title}
      aria-label={title}
      aria-describedby={describedBy}
      aria-disabled={disabled}
      onClick={({ detail }) => disabled || (isToggle && detail > 1) || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SwitchProps {
  isOn: boolean;
  onChange(isOn: boolean): unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

/** It moves only when `isOn` does, as the browser may refuse what was asked for. */
export function Switch({ isOn, onChange, disabled, children }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          currentTarget.checked = isOn;
          onChange(!isOn);
        }}
      />
      {children}
    </label>
  );
}

interface MenuProps {
  label: string;
  icon: IconName;
  look?: string;
  onOpen?(): unknown;
  children(close: () => void): ComponentChildren;
}

export function Menu({ label, icon, look = '', onOpen, children }: MenuProps): VNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  return (
    <>
      <button type="button" class={`button ${look}`} popoverTarget={id} style={`anchor-name: --${id}`} onClick={onOpen}>
        <Icon name={icon} />
        {label}
      </button>
      <div id={id} ref={menu} popover="auto" class="menu card" style={`position-anchor: --${id}`}>
        {children(() => menu.current?.hidePopover())}
      </div>
    </>
  );
}
