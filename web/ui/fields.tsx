import {
  Checkbox,
  Field,
  Input,
  InputGroup,
  NativeSelect,
  Textarea,
  type InputProps,
} from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type RegisterOptions } from 'react-hook-form';
import type { Option } from './options';

// Fields for a form within react-hook-form's FormProvider.

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** A text is the message for when it is left empty. */
  required?: boolean | string;
  disabled?: boolean;
  validate?: RegisterOptions['validate'];
}

type TextValues = Record<string, string>;

function useTextField({
  name,
  label,
  required,
  validate,
}: FieldProps): ReturnType<typeof useController<TextValues>> {
  const missing = typeof required === 'string' ? required : `${label} is required.`;
  const isFilled = (value: unknown): true | string =>
    !required || String(value).trim() !== '' || missing;
  return useController<TextValues>({
    name,
    rules: { validate: { isFilled, ...(typeof validate === 'function' && { validate }) } },
  });
}

function Frame({
  label,
  hint,
  required,
  disabled,
  error,
  children,
}: FieldProps & { error?: string; children: ReactNode }): ReactNode {
  return (
    <Field.Root required={Boolean(required)} disabled={disabled} invalid={Boolean(error)}>
      <Field.Label>
        {label} <Field.RequiredIndicator />
      </Field.Label>
      {children}
      <Field.ErrorText>{error}</Field.ErrorText>
      {hint && <Field.HelperText>{hint}</Field.HelperText>}
    </Field.Root>
  );
}

export function TextField({
  input,
  endElement,
  ...props
}: FieldProps & { input?: InputProps; endElement?: ReactNode }): ReactNode {
  const { field, fieldState } = useTextField(props);
  const box = (
    <Input size="sm" autoComplete="off" {...input} {...field} disabled={props.disabled} />
  );
  return (
    <Frame {...props} error={fieldState.error?.message}>
      {endElement ? <InputGroup endElement={endElement}>{box}</InputGroup> : box}
    </Frame>
  );
}

export function TextAreaField({ rows = 3, ...props }: FieldProps & { rows?: number }): ReactNode {
  const { field, fieldState } = useTextField(props);
  return (
    <Frame {...props} error={fieldState.error?.message}>
      <Textarea size="sm" rows={rows} {...field} disabled={props.disabled} />
    </Frame>
  );
}

export function SelectField({
  options,
  placeholder,
  ...props
}: FieldProps & { options: readonly Option[]; placeholder?: string }): ReactNode {
  const { field, fieldState } = useTextField(props);
  return (
    <Frame {...props} error={fieldState.error?.message}>
      <NativeSelect.Root size="sm" disabled={props.disabled}>
        <NativeSelect.Field placeholder={placeholder} {...field}>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Frame>
  );
}

interface TickProps {
  checked: boolean | 'indeterminate';
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  children: ReactNode;
}

/** A checkbox that needs no form. */
export function Tick({ checked, onChange, disabled, hideLabel, children }: TickProps): ReactNode {
  return (
    <Checkbox.Root
      size="sm"
      colorPalette="brand"
      verticalAlign="middle"
      checked={checked}
      disabled={disabled}
      onCheckedChange={(change) => onChange(change.checked === true)}
    >
      <Checkbox.HiddenInput />
      <Checkbox.Control />
      <Checkbox.Label srOnly={hideLabel} fontWeight="normal">
        {children}
      </Checkbox.Label>
    </Checkbox.Root>
  );
}

export function TickField({ name, label, disabled }: FieldProps): ReactNode {
  const { field } = useController<Record<string, boolean>>({ name });
  return (
    <Tick checked={field.value} onChange={field.onChange} disabled={disabled}>
      {label}
    </Tick>
  );
}
