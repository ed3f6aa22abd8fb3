/**
 * @generated SignedSource<<49c6a11bbf3c30119803e3cfc7fe57c2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type AttackVectorUpdateInput = {
  description?: string | null | undefined;
  fix: string;
  id: string;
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
export type VectorDrawerUpdateMutation$variables = {
  input: AttackVectorUpdateInput;
};
export type VectorDrawerUpdateMutation$data = {
  readonly attackVectorUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type VectorDrawerUpdateMutation = {
  response: VectorDrawerUpdateMutation$data;
  variables: VectorDrawerUpdateMutation$variables;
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
    "name": "attackVectorUpdate",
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
    "name": "VectorDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VectorDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "171cdbdf1921613f5724291a098e8936",
    "id": null,
    "metadata": {},
    "name": "VectorDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation VectorDrawerUpdateMutation(\n  $input: AttackVectorUpdateInput!\n) {\n  attackVectorUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b324f127cd7ccfd2f430a413c87a2528";

export default node;
