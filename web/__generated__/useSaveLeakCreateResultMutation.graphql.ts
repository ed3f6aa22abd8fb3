/**
 * @generated SignedSource<<55bc25c6a07da4a7bad00248fa8be57b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type DarkWebResultCreateInput = {
  companyId?: string | null | undefined;
  researcherComment?: string | null | undefined;
  sample?: string | null | undefined;
  searchTermId: string;
  severity: Severity;
  source?: string | null | undefined;
  status: RiskStatus;
  url: string;
};
export type useSaveLeakCreateResultMutation$variables = {
  input: DarkWebResultCreateInput;
};
export type useSaveLeakCreateResultMutation$data = {
  readonly darkWebResultCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useSaveLeakCreateResultMutation = {
  response: useSaveLeakCreateResultMutation$data;
  variables: useSaveLeakCreateResultMutation$variables;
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
    "concreteType": "RiskPayload",
    "kind": "LinkedField",
    "name": "darkWebResultCreate",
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
    "name": "useSaveLeakCreateResultMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useSaveLeakCreateResultMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "635d3650c2ba9bae39e702bf02ea2b11",
    "id": null,
    "metadata": {},
    "name": "useSaveLeakCreateResultMutation",
    "operationKind": "mutation",
    "text": "mutation useSaveLeakCreateResultMutation(\n  $input: DarkWebResultCreateInput!\n) {\n  darkWebResultCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8073024c449c535d2d80b86a12e14761";

export default node;
