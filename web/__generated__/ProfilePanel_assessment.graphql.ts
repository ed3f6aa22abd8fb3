/**
 * @generated SignedSource<<e30377f97756549b5d7ee655e8c89724>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type DomainReputation = "HIGH" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type ProfilePanel_assessment$data = {
  readonly assessedAt: string | null | undefined;
  readonly domain: string;
  readonly employeeCount: number | null | undefined;
  readonly hostCount: number;
  readonly location: string | null | undefined;
  readonly registeredAt: string | null | undefined;
  readonly registrar: string | null | undefined;
  readonly reputation: DomainReputation | null | undefined;
  readonly reputationReason: string | null | undefined;
  readonly sector: string | null | undefined;
  readonly " $fragmentType": "ProfilePanel_assessment";
};
export type ProfilePanel_assessment$key = {
  readonly " $data"?: ProfilePanel_assessment$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProfilePanel_assessment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ProfilePanel_assessment",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sector",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "employeeCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "location",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "registrar",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "registeredAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "reputation",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "reputationReason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "hostCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "assessedAt",
      "storageKey": null
    }
  ],
  "type": "SupplierAssessment",
  "abstractKey": null
};

(node as any).hash = "7b292adac7b44de13482b107068f4639";

export default node;
