import { addDays, dayOf } from '../../platform/time';
import { SIGNS, type Sign, type StoredLookAlike } from './tables';

const POINTS: Record<Sign['sign'], number> = {
  copied_page: 25,
  logo: 20,
  password_form: 15,
  mail: 15,
  recent: 15,
  brand_name: 5,
  live_site: 5,
};

const COPIED_FROM = 50;
const RECENT_DAYS = 90;

type Evidence = Pick<StoredLookAlike, 'mail_servers' | 'registered_at' | 'site' | 'last_seen_at'>;

/** The evidence against a look-alike, strongest first. All of it together scores 100. */
export function rank(
  lookAlike: Evidence,
  logoLabels: readonly string[],
): Pick<StoredLookAlike, 'signs' | 'score'> {
  const { mail_servers: mailServers, registered_at: registeredAt, site } = lookAlike;
  const isRecent =
    registeredAt !== null && registeredAt > addDays(lookAlike.last_seen_at, -RECENT_DAYS);
  const details: Record<Sign['sign'], string | false | null | undefined> = {
    copied_page:
      (site?.likeness ?? 0) >= COPIED_FROM &&
      `Its front page is ${site?.likeness}% like ${site?.resembles}`,
    logo:
      logoLabels.length > 0 &&
      `It shows your brand image ${logoLabels.map((label) => `"${label}"`).join(', ')}.`,
    password_form: site?.has_password_form && 'It asks for a password.',
    mail:
      mailServers.length > 0 &&
      `It has ${mailServers.length === 1 ? 'a mail server' : 'mail servers'}.`,
    recent: isRecent && `It was registered on ${dayOf(registeredAt)}.`,
    brand_name: site?.brand_named && `Its front page names "${site.brand_named}".`,
    live_site: site?.is_live && !site.leads_home && 'It has a live site.',
  };
  const signs = SIGNS.flatMap((sign) => {
    const detail = details[sign];
    return detail ? [{ sign, points: POINTS[sign], detail }] : [];
  });
  return { signs, score: signs.reduce((sum, { points }) => sum + points, 0) };
}
