const DAY = /^20\d\d-\d\d-\d\d$/;
const DAY_MS = 86_400_000;

export function isDay(text: string): boolean {
  return DAY.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** The UTC day that is so many before today. */
export function dayBefore(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
}

/** The KPIs' choices, from the address. A period that makes no sense gives way to the default. */
export function kpiVariables({ searchParams }: URL): {
  kpiFrom: string | null;
  kpiTo: string | null;
  kpiDemo: boolean | null;
} {
  const [from, to] = [searchParams.get('from') ?? '', searchParams.get('to') ?? ''];
  const isValid = isDay(from) && isDay(to) && from <= to;
  return {
    kpiFrom: isValid ? from : null,
    kpiTo: isValid ? to : null,
    kpiDemo: searchParams.has('demo') ? searchParams.get('demo') === 'true' : null,
  };
}
