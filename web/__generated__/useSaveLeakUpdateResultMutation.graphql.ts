/**
 * @generated SignedSource<<c3f37ba8ee533c3212930ff88190416e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type DarkWebResultUpdateInput = {
  id: string;
  researcherComment?: string | null | undefined;
  sample?: string | null | undefined;
  searchTermId?: string | null | undefined;
  severity?: Severity | null | undefined;
  source?: string | null | undefined;
  status?: RiskStatus | null | undefined;
  url?: string | null | undefined;
};
export type useSaveLeakUpdateResultMutation$variables = {
  input: DarkWebResultUpdateInput;
};
export type useSaveLeakUpdateResultMutation$data = {
  readonly darkWebResultUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useSaveLeakUpdateResultMutation = {
  response: useSaveLeakUpdateResultMutation$data;
  variables: useSaveLeakUpdateResultMutation$variables;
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
    "name": "darkWebResultUpdate",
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
    "name": "useSaveLeakUpdateResultMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useSaveLeakUpdateResultMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "24ab08d679e98c082f6712797d10e8d3",
    "id": null,
    "metadata": {},
    "name": "useSaveLeakUpdateResultMutation",
    "operationKind": "mutation",
    "text": "mutation useSaveLeakUpdateResultMutation(\n  $input: DarkWebResultUpdateInput!\n) {\n  darkWebResultUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "2692894f693fdee50968caf158d22797";

export default node;
