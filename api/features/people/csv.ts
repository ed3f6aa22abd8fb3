import type { CsvColumns } from '../../platform/http/csv';
import type { Person } from './schemas';

export const PERSON_CSV_COLUMNS: CsvColumns<Person> = {
  Name: (person) => person.name,
  Email: (person) => person.emails.map((own) => own.email).join('; '),
  Department: (person) => person.department,
  Identity: (person) => person.identity_type,
  VIP: (person) => (person.is_vip ? 'Yes' : 'No'),
  Grade: (person) => person.graded_threat_score?.score,
  'Threat Score': (person) => person.threat_score,
  Critical: (person) => person.severity_breakdown.critical,
  High: (person) => person.severity_breakdown.high,
  Medium: (person) => person.severity_breakdown.medium,
  Low: (person) => person.severity_breakdown.low,
  Informational: (person) => person.severity_breakdown.informational,
  'Latest Risk': (person) => person.latest_risk_at,
  UUID: (person) => person.uuid,
};
