/**
 * @generated SignedSource<<ca79c3a69b1ea1e1fb0715bb3a20cd5f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type AttackVectorCreateInput = {
  companyId: string;
  description?: string | null | undefined;
  fix: string;
  name: string;
  severity: Severity;
  steps: ReadonlyArray<AttackStepInput>;
};
export type AttackStepInput = {
  detail?: string | null | undefined;
  isFix?: boolean | null | undefined;
  riskIds?: ReadonlyArray<string> | null | undefined;
  techniques?: ReadonlyArray<string> | null | undefined;
  title: string;
};
export type VectorDrawerCreateMutation$variables = {
  input: AttackVectorCreateInput;
};
export type VectorDrawerCreateMutation$data = {
  readonly attackVectorCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type VectorDrawerCreateMutation = {
  response: VectorDrawerCreateMutation$data;
  variables: VectorDrawerCreateMutation$variables;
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
    "concreteType": "AttackVectorPayload",
    "kind": "LinkedField",
    "name": "attackVectorCreate",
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
    "name": "VectorDrawerCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VectorDrawerCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "99179e0b1a8da32d00235610981bae8c",
    "id": null,
    "metadata": {},
    "name": "VectorDrawerCreateMutation",
    "operationKind": "mutation",
    "text": "mutation VectorDrawerCreateMutation(\n  $input: AttackVectorCreateInput!\n) {\n  attackVectorCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "7c8ec71ced90965b3ee020fbe9739fe6";

export default node;
