import type { Letter } from '../../platform/mail/letter';
import { defang, defangWithin } from '../takedowns/defang';
import { MAX_SINGLE_ALERTS } from '../alerts/alert';
import { levelOf } from '../severities/severity';
import type { Notification } from './schemas';
import type { KindCounts, MailTiming } from './tables';
import { describeCounts } from './wording';

export interface News {
  notification: Notification;
  counts: KindCounts;
}

interface Occasion {
  timing: MailTiming;
  /** Without one, the letter has no link. */
  origin: string | undefined;
  isForwarded: boolean;
  /** Staff can read the outbox, and not what is private to a VIP. */
  isDiscreet: boolean;
}

const MAX_LINES = 2 * MAX_SINGLE_ALERTS;

function lineOf({ severity, title, asset, description }: Notification): string {
  // A mail program would make a link of a phishing site's name.
  const harmless = (text: string): string => defangWithin(text, asset ?? '');
  return [
    severity && `[${severity.toUpperCase()}]`,
    asset ? `${harmless(title)} (${defang(asset)}):` : `${harmless(title)}:`,
    harmless(description),
  ]
    .filter(Boolean)
    .join(' ');
}

/** One letter for all that one reader has waiting from one company, worst first. */
export function letterOf(news: News[], occasion: Occasion): Omit<Letter, 'letterhead'> {
  const { timing, origin, isForwarded, isDiscreet } = occasion;
  const told = news
    .map(({ notification }) => notification)
    .sort((a, b) => levelOf(a.severity ?? 'high') - levelOf(b.severity ?? 'high'));
  const counts = describeCounts(...news.map((one) => one.counts));
  const lines = told.slice(0, MAX_LINES).map(lineOf);
  if (told.length > MAX_LINES) lines.push(`And ${told.length - MAX_LINES} more.`);
  const [first] = told;
  const overview = isForwarded ? `/company/${first?.company_uuid}` : '/notifications';
  const path = first && told.length === 1 ? first.path : overview;
  return {
    subject: `${timing === 'digest' ? 'Daily digest for ' : ''}${first?.company_name}: ${counts}`,
    paragraphs: isDiscreet ? [`There is news for you: ${counts}. Log in to read it.`] : lines,
    action: origin ? { label: 'See the details', url: origin + path } : undefined,
    footnote: isForwarded
      ? "Your organisation forwards its companies' notifications here. Change that under Settings, Organisation."
      : 'Choose which of these you get, and when, under Settings, Notifications.',
  };
}
