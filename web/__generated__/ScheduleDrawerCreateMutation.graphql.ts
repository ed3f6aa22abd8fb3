/**
 * @generated SignedSource<<7c2aef8f5d66afbb226e4b956fabfd67>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReportFrequency = "DAILY" | "MONTHLY" | "QUARTERLY" | "WEEKLY";
export type ReportType = "EXECUTIVE" | "SUPPLIER" | "TECHNICAL" | "VIP";
export type ReportScheduleCreateInput = {
  companyId?: string | null | undefined;
  day?: number | null | undefined;
  frequency: ReportFrequency;
  isEnabled?: boolean | null | undefined;
  recipients: ReadonlyArray<string>;
  time: string;
  timeZone: string;
  type: ReportType;
};
export type ScheduleDrawerCreateMutation$variables = {
  input: ReportScheduleCreateInput;
};
export type ScheduleDrawerCreateMutation$data = {
  readonly reportScheduleCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ScheduleDrawerCreateMutation = {
  response: ScheduleDrawerCreateMutation$data;
  variables: ScheduleDrawerCreateMutation$variables;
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
    "name": "reportScheduleCreate",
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
    "name": "ScheduleDrawerCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ScheduleDrawerCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "52d3c95dfa078058c7e06c3dd9c71599",
    "id": null,
    "metadata": {},
    "name": "ScheduleDrawerCreateMutation",
    "operationKind": "mutation",
    "text": "mutation ScheduleDrawerCreateMutation(\n  $input: ReportScheduleCreateInput!\n) {\n  reportScheduleCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "34e1ec06c6d01d56903a35604b8edc56";

export default node;
