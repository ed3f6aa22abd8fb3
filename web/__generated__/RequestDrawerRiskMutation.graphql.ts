/**
 * @generated SignedSource<<182ca5681533eb014874f909ea351033>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskTakedownRequestInput = {
  additionalInformation?: ReadonlyArray<TakedownFactInput> | null | undefined;
  riskId: string;
  url?: string | null | undefined;
};
export type TakedownFactInput = {
  label: string;
  value: string;
};
export type RequestDrawerRiskMutation$variables = {
  input: RiskTakedownRequestInput;
};
export type RequestDrawerRiskMutation$data = {
  readonly riskTakedownRequest: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RequestDrawerRiskMutation = {
  response: RequestDrawerRiskMutation$data;
  variables: RequestDrawerRiskMutation$variables;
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
    "concreteType": "TakedownPayload",
    "kind": "LinkedField",
    "name": "riskTakedownRequest",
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
    "name": "RequestDrawerRiskMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RequestDrawerRiskMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "25ac0dcffc2f5a2261e59c7fd1cd334c",
    "id": null,
    "metadata": {},
    "name": "RequestDrawerRiskMutation",
    "operationKind": "mutation",
    "text": "mutation RequestDrawerRiskMutation(\n  $input: RiskTakedownRequestInput!\n) {\n  riskTakedownRequest(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c468f25d28232aa017eee5d38a244189";

export default node;
