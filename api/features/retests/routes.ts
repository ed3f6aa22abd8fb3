import { ApiError } from '../../platform/errors';
import { byUuid, item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireUnlocked } from '../free-licence/stand-ins';
import { getRisk } from '../risks/queries';
import { fullRisk } from '../risks/schemas';
import { obstacleTo } from '../scans/service';
import { beginRetest } from './beginning';

export const retestRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/v1/risks/:uuid/retest',
    summary: "Run a risk's check on its asset again. Read the risk until `is_retesting` is false",
    access: 'risks:resolve',
    status: 202,
    throttle: 60,
    params: byUuid,
    response: item(fullRisk),
    async handle(scope, { params }) {
      const risk = await getRisk(scope, params.uuid);
      requireUnlocked(risk);
      const { uuid: riskUuid, company_uuid: companyUuid, last_check: lastCheck } = risk;
      if (!lastCheck) {
        throw new ApiError(
          422,
          'NOT_RETESTABLE',
          'No check or scanner watches this risk. Import a newer scan, or resolve it by hand.',
        );
      }
      const obstacle = await obstacleTo(scope, companyUuid);
      if (obstacle) throw new ApiError(422, 'NOT_SCANNABLE', obstacle);
      await beginRetest(scope, companyUuid, riskUuid);
      return { data: await getRisk(scope, riskUuid) };
    },
  }),
];
