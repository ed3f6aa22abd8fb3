/**
 * @generated SignedSource<<d6b868771145bb1e4e0bad924705be74>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReportFrequency = "DAILY" | "MONTHLY" | "QUARTERLY" | "WEEKLY";
export type ReportType = "EXECUTIVE" | "SUPPLIER" | "TECHNICAL" | "VIP";
export type ReportScheduleUpdateInput = {
  day?: number | null | undefined;
  frequency?: ReportFrequency | null | undefined;
  id: string;
  isEnabled?: boolean | null | undefined;
  recipients?: ReadonlyArray<string> | null | undefined;
  time?: string | null | undefined;
  timeZone?: string | null | undefined;
  type?: ReportType | null | undefined;
};
export type ScheduleDrawerUpdateMutation$variables = {
  input: ReportScheduleUpdateInput;
};
export type ScheduleDrawerUpdateMutation$data = {
  readonly reportScheduleUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ScheduleDrawerUpdateMutation = {
  response: ScheduleDrawerUpdateMutation$data;
  variables: ScheduleDrawerUpdateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "ReportSchedulePayload",
    "kind": "LinkedField",
    "name": "reportScheduleUpdate",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ScheduleDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ScheduleDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1063ba5361c0392fcfb3989a8409762f",
    "id": null,
    "metadata": {},
    "name": "ScheduleDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation ScheduleDrawerUpdateMutation(\n  $input: ReportScheduleUpdateInput!\n) {\n  reportScheduleUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "ec7b2a7a2b6983c35e303bf8da7d2a2d";

export default node;
